void stop(void);
volatile int in0 = 64;
int f0(void) {
  int c = 0;
  for (; c < 2; c++)
    for (unsigned char d = 0; d < 3; d += 1)
      stop();
  return 0;
}
int main(void) {
  for (int d = 0; d != 2; d++)
    in0 = f0();
}
