volatile int in0 = -14;
__attribute__((noinline)) int f0(int d) {
  int i = -14;
  int r = -14;
  for (int t = 0; t < 2; t++)
    if (in0) {
      i += r;
      r = in0;
    }
  d = i;
  return d;
}
int main(void) { f0(86); }
