void stop(void); void sinkd(double);
volatile int in0 = 2;
int main(void) {
  double b = 3.0;
  int d = 0;
  if (b)
    goto L5;
L4:
  sinkd(b);
L5:
  b += 2;
  stop();
  d++;
  if (d < in0)
    goto L4;
}
