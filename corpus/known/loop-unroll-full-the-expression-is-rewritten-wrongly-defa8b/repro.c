void stop(void); void sink(int); void sinkd(double);
volatile int in0 = 3;
int main(void) {
  int a = in0;
  stop();
  sink(a);
  for (int c = 0; c < 5; c++)
    a = c >= a;
  a += 0;
  sinkd(a);
}
