void sink(int);
volatile int in0 = 11;
__attribute__((noinline)) void f0(int a) {
  a = a != 84;
  switch (a & 3) {
  case 0:
    a = a ? in0 : a;
    break;
  case 1:
    a = 3;
  }
  sink(a);
}
int main(void) { f0(11); }
