void stop(void); void sinkp(const void *);
volatile int in0 = 2;
int main(void) {
  int c[8] = {-3, 3, 36, -3, 15, in0};
  stop();
  c[7] = -3;
  sinkp(&c);
}
