void sinkl(long long);
__attribute__((noinline)) int f0(int b) {
  int d = 14 + b;
  d = b / 3 - d;
  sinkl(3);
  return d;
}
int main(void) { f0(53); }
