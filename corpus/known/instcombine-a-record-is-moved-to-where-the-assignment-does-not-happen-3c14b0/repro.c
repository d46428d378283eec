void sink(int);
volatile int in0 = 2;
int main(void) {
  for (int d = 0; d != 3; d++)
    for (int h = 0; h < in0; h++) {
      int m = 0;
      for (; m < in0; m++)
        sink(2);
      int q = m;
      sink(2u + m);
    }
}
