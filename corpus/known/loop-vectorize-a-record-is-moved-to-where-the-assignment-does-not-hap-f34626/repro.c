void stop(void);
int g0[64] = {10};
__attribute__((noinline)) int f0(void) {
  int n = 0;
  for (int p = 0; p < 32; p++)
    n ^= g0[p] ^ p;
  stop();
  return n;
}
int main(void) { f0(); }
