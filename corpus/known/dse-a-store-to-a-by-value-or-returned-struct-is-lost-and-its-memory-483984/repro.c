struct s1 { _Bool m0; _Bool m1; };
void stop(void);
struct s1 g0 = {0, 1};
__attribute__((noinline)) void f0(struct s1 a) {
  a.m1 = 0;
  stop();
}
int main(void) { f0(g0); }
