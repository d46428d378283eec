void stop(void); void sink(int);
volatile int in0 = 5, in1 = 3;
int f0(int c) {
  int h = in0;
  int i = 0;
  for (; i < h; i++) {}
  int r = 0;
  for (; r != 4; r++) {
    if (c) {
      int t = in1;
      int u = 0;
      if (r)
        goto L17;
    L16:
      stop();
    L17:
      u++;
      if (u < t)
        goto L16;
      c = 3;
    }
    sink(h);
  }
  stop();
  return i;
}
int main(void) { f0(-10); }
