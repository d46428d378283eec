void stop(void); void sink(int);
volatile int in0 = 1;
int main(void) {
  int b = in0;
  int c = 0;
L3:
  b += b;
  stop();
  c++;
  if (c < 2)
    goto L3;
  sink(b);
}
