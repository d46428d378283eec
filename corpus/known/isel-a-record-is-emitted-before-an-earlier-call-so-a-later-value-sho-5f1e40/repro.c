void stop(void); void sink(int);
__attribute__((noinline)) void f0(int a, int b) {
  switch (a) {
  case 0:
    b = 69;
  }
  stop();
  a = b;
  sink(b);
}
int main(void) { f0(3, 0); }
