void stop(void); void sink(int);
volatile int in0 = 3;
volatile double in1 = 3.0;
int main(void) {
  double d = in1;
  double i = d * 4;
  i += 7;
  for (int m = 0; m < in0; m++)
    stop();
  if (d)
    sink(d == i);
}
