void stop(void); void sink(int); void sinkp(const void *);
volatile int in0 = 53;
__attribute__((noinline)) _Bool f0(void) { return in0; }
int main(void) {
  int b = in0;
  _Bool d = f0();
  sink(b);
  int i = d == in0;
  _Bool j[2] = {1};
  sinkp(&j);
  int k = j[1] + d;
  stop();
  sink(k);
}
