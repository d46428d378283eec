void sink(int);
volatile int in0 = 7;
__attribute__((noinline)) void f0(int b, int c) {
  if (b) {
    c += 5;
    int e = 15;
    while (e > in0) {
      sink(c);
      e -= 2;
    }
  }
}
int main(void) { f0(2, 2); }
