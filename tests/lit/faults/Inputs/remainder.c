void sink(long);
volatile long x = 50, y = 8;
int main(void) {
  long rest = x % y;
  sink(rest);
}
