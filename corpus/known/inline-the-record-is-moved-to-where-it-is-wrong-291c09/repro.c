void stop(void); void sink(int);
volatile int in0 = -3;
static int f0(int b) {
  int c = -3;
  if (b > 1) {
    c = 1;
    if (b & 7)
      stop();
  }
  return 0;
}
int main(void) {
  sink(f0(in0));
  int b = f0(3);
}
