void stop(void);
__attribute__((noinline)) int f0(int b) {
  stop();
  b = 0;
  return 0;
}
int main(void) { f0(-21); }
