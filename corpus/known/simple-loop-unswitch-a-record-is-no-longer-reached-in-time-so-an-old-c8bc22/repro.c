void stop(void);
int g0[64] = {4};
volatile int in1 = 2;
int main(void) {
  int q[8] = {3, 24, 17, 17, in1, 17};
  int r = 0;
  for (; r <= q[7]; r = 1)
    g0[0] = 0;
  stop();
}
