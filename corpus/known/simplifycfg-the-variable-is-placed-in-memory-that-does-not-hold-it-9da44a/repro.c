void stop(void); void sink(int);
volatile int in0 = 10;
__attribute__((noinline)) void f0(int *a) { sink(*a); }
int main(void) {
  int b = 2;
  f0(&b);
  if (in0)
    b = 14;
  stop();
}
