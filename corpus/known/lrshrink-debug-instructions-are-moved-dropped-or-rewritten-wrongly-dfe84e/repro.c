void stop(void); void sink(int); int get(void);
volatile int in0 = 2;
int main(void) {
  int h = -3;
  unsigned char r = get();
  for (int u = 0; u < in0; u++) {
    stop();
    h *= r;
  }
  sink(h);
}
