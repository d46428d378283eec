void sink(int);
volatile int in0 = 3;
int main(void) {
  int c = 2;
  for (int r = 0; r < in0; r++)
    sink(2);
  for (int u = 0; u < 6; u++)
    c = 0;
  sink(0);
}
