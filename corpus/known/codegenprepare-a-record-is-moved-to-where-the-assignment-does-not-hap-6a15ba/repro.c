void stop(void); void sink(int);
volatile int in0 = 2;
int f0(int b) {
  int e = 0;
L5:
  b += 0;
  stop();
  e++;
  if (e < in0)
    goto L5;
  return b;
}
int main(void) {
  int c = 80;
  int e = 3;
  while (e < 7) {
    int h = in0;
    int i = 0;
    if (e > 2)
      goto L8;
  L7:
    stop();
  L8:
    c += 3;
    i++;
    if (i < h)
      goto L7;
    e++;
  }
  sink(f0(c));
}
