void sink(int);
volatile int in0 = 15;
int main(void) {
  int d = 15;
  int e = in0 + 2;
  int h = 18;
  int i = 15;
  d = in0;
  e -= d;
  h = 18u - e;
  i = h;
  sink(i);
}
