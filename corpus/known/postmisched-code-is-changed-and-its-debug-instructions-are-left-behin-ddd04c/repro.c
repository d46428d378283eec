void sink(int);
__attribute__((noinline)) int f0(int a, int b) {
  sink(60);
  return a % b;
}
int main(void) { f0(87, 60); }
