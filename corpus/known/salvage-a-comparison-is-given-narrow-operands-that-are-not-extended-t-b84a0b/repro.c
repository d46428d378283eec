void sink(int);
volatile int in0 = 5;
int main(void) {
  int c = in0;
  while (c--) {
    int d = in0;
    while (d--) {
      int i = 4 < d;
      sink(d + c);
    }
  }
}
