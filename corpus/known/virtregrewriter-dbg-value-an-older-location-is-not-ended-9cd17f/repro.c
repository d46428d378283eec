void stop(void); void sink(int);
volatile int in0 = -11;
int g1[8] = {3};
int main(void) {
  int h = in0;
  int *j = &g1[0];
  sink(*j);
  j++;
  stop();
  *j = 8;
}
