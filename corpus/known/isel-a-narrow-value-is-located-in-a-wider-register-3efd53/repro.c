void sinkl(long long);
__attribute__((noinline)) int f0(int b, long long c) {
  b = 14 % c;
  long long d = c | 25;
  sinkl(b * c);
  return 0;
}
int main(void) { f0(14, 14); }
