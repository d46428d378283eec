void sink(int);
int g0[8] = {2};
volatile int in1 = 3;
int main(void) {
  for (int d = 0; d < 4; d++) {
    int *e = &g0[0];
    int i = 0;
    for (; i < in1; i++) {
      sink(*e);
      e++;
    }
  }
}
