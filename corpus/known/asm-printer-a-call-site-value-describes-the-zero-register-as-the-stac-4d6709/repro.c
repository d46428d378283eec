void sink(int);
__attribute__((noinline)) int f0(int a) {
  sink(a <= 3);
  return 0;
}
int main(void) { f0(0); }
