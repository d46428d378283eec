void stop(void); void sink(int);
int g0[8] = {11};
int g1[8] = {3};
volatile int in2 = 6, in4 = 3;
int g3[8] = {0};
__attribute__((noinline)) int f0(void) {
  stop();
  return 0;
}
__attribute__((noinline)) int f1(void) {
  int *b = &g0[0];
  sink(*b);
  int *d = &g1[0];
  int e = in2;
  int h = 0;
  for (; h < e; h++)
    sink(*d);
  sink(f0());
  sink(h);
  return *b;
}
__attribute__((noinline)) int f2(int a) {
  int *b = &g3[0];
  int e[4] = {0};
  stop();
  __builtin_memset(&e[1], 0, 12);
  sink(*b);
  e[in4] = in4 ? e[a & 3] : -61;
  return e[1];
}
int main(void) {
  f1();
  f2(5);
}
