void stop(void);
volatile int in0 = 0;
int main(void) {
  int d = 61;
  int k[2] = {61, d};
  k[in0] = -3;
  stop();
}
