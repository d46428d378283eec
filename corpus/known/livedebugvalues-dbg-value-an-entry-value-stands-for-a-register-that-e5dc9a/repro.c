void stop(void); void sinkl(long long);
volatile int in0 = 3, in1 = 5;
__attribute__((noinline)) int f0(int a) { return in0; }
static int f1(int a) {
  a = f0(a);
  stop();
  return a || 0;
}
int main(void) {
  int a = in1;
  int k = f1(2);
  sinkl(f1(a));
}
