void sink(long);
volatile long x = 50, y = 8, z = 3;
int main(void) {
  long a = x, c = z, b = y;
  long gap = a - b;
  sink(0);
  sink(a);
  sink(b);
  sink(c);
}
