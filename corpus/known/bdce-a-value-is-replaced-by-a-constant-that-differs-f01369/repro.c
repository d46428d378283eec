void sink(int);
volatile int in0 = 2;
int main(void) {
  int a = 1;
  int j = 3;
  for (int m = 0; m < in0; m++) {
    j = a | 49;
    sink(j);
    if (m)
      a = m;
    else
      a = 9 > in0;
    sink(9);
  }
}
