void sink(int);
volatile int in0 = 5;
int main(void) {
  for (short d = 0; d != in0; d += 1) {
    int e = -1;
    int h = in0;
    for (int i = 0; i != h; i++) {
      sink(e);
      e = i;
    }
    int j[8] = {53};
    sink(j[d]);
  }
}
