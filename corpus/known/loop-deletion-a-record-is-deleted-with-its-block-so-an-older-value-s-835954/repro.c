void stop(void);
volatile int in0 = -3;
int main(void) {
  int a = in0 | 10;
  int b = 2;
  for (int c = 0; c != 2; c++)
    a = 0x6b82ed75;
  stop();
  if (a & 3)
    if (b) {}
}
