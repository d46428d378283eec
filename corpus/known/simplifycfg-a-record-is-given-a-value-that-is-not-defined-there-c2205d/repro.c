void stop(void); void sink(int);
volatile int in0 = 6;
int main(void) {
  int n = 0;
  if (in0 < 2) {
    stop();
    n = 7;
  }
  int p = n + n;
  sink(p);
  if (p) {
    p = n;
    if (in0 > p)
      stop();
  }
}
