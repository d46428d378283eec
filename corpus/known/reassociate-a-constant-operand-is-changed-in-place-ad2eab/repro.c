void stop(void); void sinkd(double);
volatile int in0 = 5;
int main(void) {
  float k = in0 * -5.0f;
  stop();
  sinkd(3 - k);
}
