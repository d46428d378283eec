void stop(void);
volatile int in0 = 2, in1 = 3;
volatile long long in2 = 3;
int main(void) {
  for (int j = 0; j < 2; j++) {
    in2 = j;
    int n = in0;
    int p = 0;
    for (; p != n; p++) {
      stop();
      in1 = p + j;
    }
  }
}
