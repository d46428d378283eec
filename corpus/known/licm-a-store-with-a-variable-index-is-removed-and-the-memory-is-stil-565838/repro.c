void stop(void);
volatile int in0 = 2;
int main(void) {
  int h[4] = {-3};
  for (int r = 0; r < 2; r++)
    for (int u = 0; u < in0; u++) {
      h[r] ^= 2;
      stop();
    }
}
