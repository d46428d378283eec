void stop(void); void sink(int);
volatile int in0 = -14;
__attribute__((noinline)) int f0(int d) {
  for (; in0; in0 += 1) {
    int i = -14;
    int j = -13;
    int k = in0;
    int m = -14;
    int n = -10;
    int q = in0;
    int r = in0 + 7;
    for (int t = 0; t < 2; t++) {
      stop();
      if (in0) {
        i += r;
        j ^= i;
        k ^= j;
        m ^= k;
        n ^= m;
        r = q;
      }
    }
    sink(n);
    d = i;
  }
  return d;
}
int main(void) { f0(86); }
