struct s1 { int m0; int m1; int m2; };
void stop(void); void sink(int); void sinkp(const void *);
volatile int in0 = 6;
__attribute__((noinline)) void f0(int a, int d) {
  int n = 0;
  for (; n < in0; n++) {
    struct s1 q = {56, 59, 2};
    stop();
    q = (struct s1){0};
    sinkp(&q);
  }
  struct s1 h = {a};
  h = (struct s1){0};
  sinkp(&h);
  sink(d);
  h.m0 = a != h.m0;
  stop();
}
int main(void) { f0(3, 95); }
