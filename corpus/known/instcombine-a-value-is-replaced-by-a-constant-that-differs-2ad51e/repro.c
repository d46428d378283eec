void stop(void); int get(void);
volatile int in0 = 2;
int main(void) {
  int b = 1;
  for (int c = 0; c < 120; c++) {
    b += 2;
    if (get() || c * 12 == 48)
      break;
  }
  stop();
  if (b & 3) {
    int h = in0;
  }
}
