void stop(void);
volatile int in0 = 3;
__attribute__((noinline)) int f0(int d) {
  int h = 0;
  for (; h < in0; h++) {
    d += h;
    int j = -9;
    do {
      stop();
      j++;
    } while (j < in0);
  }
  return d;
}
int main(void) { f0(-2); }
