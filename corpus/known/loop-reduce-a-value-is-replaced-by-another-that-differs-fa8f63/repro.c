void sink(int);
volatile int in0 = 2;
int main(void) {
  int d = in0;
  while (d--)
    sink(d + 4);
}
