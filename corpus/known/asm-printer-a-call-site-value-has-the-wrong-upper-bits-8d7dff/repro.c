void sinkl(long long);
__attribute__((noinline)) int f0(long long a) {
  sinkl(1u + a);
  return 0;
}
__attribute__((noinline)) int f1(int c) {
  unsigned d = c;
  int e = f0(d);
  return 0;
}
int main(void) { f1(-1); }
