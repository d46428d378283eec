void stop(void);
volatile int in0 = 16;
int main(void) {
  int a = in0;
  stop();
  if (a != 3) {
    if (a)
      stop();
    a = -2;
  }
  stop();
}
