void sink(int);
volatile int in0 = -86, in1 = 6, in2 = 0;
__attribute__((noinline)) int f0(int b, signed char c) {
  if (b)
    sink(b);
  sink(c);
  int m = -86;
  int n = -86;
  int p = -86;
  int q = -86;
  int r = -86;
  int t = in0;
  for (int w = 0; w != in1; w++) {
    sink(t);
    if (in2) {
      m -= in0;
      n -= m;
      p -= n;
      q += p;
      r -= q;
      t = r;
    }
  }
  sink(c);
  return b;
}
int main(void) { f0(-84, 37); }
