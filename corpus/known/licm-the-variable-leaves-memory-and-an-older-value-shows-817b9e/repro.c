void sink(int);
volatile int in0 = 6;
__attribute__((noinline)) void f0(int *a) { *a = 1; }
int main(void) {
  int a = in0;
  for (int q = 0; q < in0; q++)
    a = in0;
  int b = a;
  f0(&a);
  sink(a >= b);
}
