void stop(void);
volatile int in0 = 0;
int main(void) {
  int e = 18;
  do {
    in0 = 18;
    e -= 3;
  } while (e);
  int h = e;
  stop();
}
