void stop(void);
volatile int in0 = 4;
__attribute__((noinline)) int f0(int b) {
  b *= -11.5;
  int d = 1;
  if (in0)
    d = 92;
  stop();
  return b;
}
int main(void) { f0(8); }
