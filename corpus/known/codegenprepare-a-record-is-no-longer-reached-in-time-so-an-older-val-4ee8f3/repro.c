void stop(void);
volatile int in0 = -4;
int main(void) {
  int c = in0;
  c ^= (unsigned)c << 7;
  for (int d = 0; d != 2; d++)
    stop();
  if (c != -71)
    stop();
}
