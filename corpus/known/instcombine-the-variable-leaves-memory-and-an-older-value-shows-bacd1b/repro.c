void stop(void);
__attribute__((noinline)) void f0(int *a) { *a = 8; }
int main(void) {
  int p = 0;
  f0(&p);
  stop();
}
