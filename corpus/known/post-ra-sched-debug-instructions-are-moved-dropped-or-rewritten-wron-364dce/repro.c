void sink(int);
__attribute__((noinline)) int f0(long long a, int b, int c, int d) {
  d = 2 + d;
  sink(d);
  return 0;
}
int main(void) { f0(81, 3, 92, 2); }
