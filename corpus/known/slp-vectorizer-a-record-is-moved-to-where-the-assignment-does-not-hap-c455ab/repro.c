void sink(int);
volatile int in0 = -3;
int main(void) {
  int b = in0;
  for (int d = 0; d < 5; d++) {
    b = (unsigned)b - 4;
    sink(b < 29);
  }
}
