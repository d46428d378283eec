void sink(int);
volatile unsigned long long in0 = 3;
int f0(int a, unsigned long long b, int c) {
  sink(3);
  return 0;
}
int f1(int a, unsigned long long b, int d, int i) { return f0(d + i - b, in0, 66); }
int main(void) {
  int b = in0;
  int i = 5;
  while (i--) {
    int j = f1(6, b, 66, 3);
  }
}
