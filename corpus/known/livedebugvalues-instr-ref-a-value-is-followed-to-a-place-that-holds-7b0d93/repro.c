void sink(int);
volatile int in0 = 61;
int g1 = 3;
__attribute__((noinline)) void f0(int a) {
  int d = in0;
  sink(a);
  int k = in0;
  sink(k ? k : d);
  g1 = d ? 3 : k;
}
int main(void) { f0(1); }
