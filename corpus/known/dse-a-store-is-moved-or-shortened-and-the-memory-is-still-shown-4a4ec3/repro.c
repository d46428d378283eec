void stop(void); void sink(int);
volatile int in0 = 3;
int main(void) {
  int m[32] = {0};
  __builtin_memset(&m[20], 1, 48);
  stop();
  __builtin_memset(&m[26], 3, 24);
  sink(m[in0]);
}
