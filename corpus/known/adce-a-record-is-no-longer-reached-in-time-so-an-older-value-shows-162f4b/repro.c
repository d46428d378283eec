void sink(int);
volatile int in0 = 1;
int main(void) {
  short b = -15;
  int d = in0;
  int e = 0;
  for (; e != d; e++)
    b += e;
  sink(e);
}
