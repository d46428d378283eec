void stop(void);
volatile int in0 = 3;
int main(void) {
  long long a = 43;
  int h = in0;
  for (long long i = 0; i < h; i++) {
    stop();
    a = 0x7fffffffffffffffll;
  }
}
