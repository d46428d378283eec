void stop(void); void sink(int);
volatile int in0 = 2;
int main(void) {
  int a = in0;
  if (a) {
    stop();
    sink(2);
    a = -3;
  } else {
    sink(0);
  }
}
