void stop(void);
volatile int in0 = 3;
int f0(int b) {
  stop();
  stop();
  return 0;
}
int main(void) {
  int e = in0;
  for (int h = 0; h < 4; h++) {
    int i = f0(0 >= in0 ? e : 0);
  }
}
