struct s1 { int m0; };
void stop(void); void sink(int); void sinkp(const void *); int get(void);
__attribute__((noinline)) void f0(int c, int d) {
  if (c) {
    sink(-12);
  } else {
    if (get() + 17) {
      struct s1 r = {d};
      sink(r.m0);
      d = 1;
    } else {
      struct s1 u = {0};
      sinkp(&u);
      d = 1;
    }
  }
  stop();
}
int main(void) { f0(-12, 0); }
