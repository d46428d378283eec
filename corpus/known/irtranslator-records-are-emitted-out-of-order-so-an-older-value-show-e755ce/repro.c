void sink(int);
volatile int in0 = -1;
int main(void) {
  int x[8] = {in0, 3, 6, 3, 6, 57};
  x[in0 + 6] = 0;
  sink(x[in0 & 7]);
}
