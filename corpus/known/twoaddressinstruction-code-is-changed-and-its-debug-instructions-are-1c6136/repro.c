void stop(void); void sinkp(const void *);
volatile int in0 = 6;
__attribute__((noinline)) void f0(int c) {
  unsigned long long d = c;
  int e = in0;
  for (int h = 0; h < e; h++)
    c = h ? 1 : 3;
  stop();
  d = c << 24;
  sinkp(&d);
}
int main(void) { f0(76); }
