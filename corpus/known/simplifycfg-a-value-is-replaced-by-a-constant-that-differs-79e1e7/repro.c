void sink(int);
volatile int in0 = -0x2d05efe0;
int main(void) {
  int e = 0;
  if (in0 & 6)
    goto L6;
L5:
  sink(e);
L6:
  sink(1);
  e++;
  if (e < 2)
    goto L5;
}
