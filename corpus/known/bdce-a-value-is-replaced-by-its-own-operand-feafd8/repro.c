void sink(int);
volatile int in0 = 23;
int main(void) {
  long long b = in0 ^ 62;
  int c = 16;
  in0 = b >> 44;
  c = b >> 40;
  for (int h = 0; h < 3; h++)
    sink(3);
  sink(c);
}
