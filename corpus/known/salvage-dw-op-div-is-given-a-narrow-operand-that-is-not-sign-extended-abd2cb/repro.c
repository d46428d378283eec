void stop(void); void sink(int);
volatile int in0 = -7;
int main(void) {
  int c = in0;
  int e = c / 19;
  stop();
  sink(c);
}
