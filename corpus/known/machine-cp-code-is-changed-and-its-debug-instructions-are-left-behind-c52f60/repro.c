void stop(void); void sink(int);
volatile int in0 = 2;
void f0(int a, int b) {}
int f1(int a, int c, int d) {
  int e = d;
  f0(-3, d);
  d = a;
  if (a)
    stop();
  int j = in0;
  if (c) {
    sink(e + 3);
    j = 4;
  }
  if (j)
    sink(e && 4);
  else
    sink(d);
  int q = in0;
  int r = 0;
  for (; r < q; r++) {
    int t = in0;
    for (int u = 0; u < t; u++)
      stop();
  }
  sink(j);
  return e;
}
int main(void) { f1(36, 81, 3); }
