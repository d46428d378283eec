void stop(void);
__attribute__((noinline)) int f0(int b) {
  int h[4] = {-3};
  h[b] = 0;
  stop();
  h[b] = 0;
  return h[0];
}
int main(void) { f0(0); }
