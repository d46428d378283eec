void sink(int);
volatile int in0 = -3;
int f0(int b, int c) {
  int h = c < (b & 2);
  sink(h << 13);
  return 0;
}
__attribute__((always_inline)) void f1(void) { sink(f0(in0, 0)); }
int main(void) { f1(); }
