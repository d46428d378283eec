void sinkl(long long);
__attribute__((noinline)) int f0(signed char a) {
  sinkl(a);
  return 0;
}
int main(void) { f0(-12); }
