void stop(void);
__attribute__((noinline)) void f0(int *a) { *a = 15; }
__attribute__((noinline)) void f1(int b) { stop(); }
int main(void) {
  int h = 67;
  f0(&h);
  f1(h);
}
