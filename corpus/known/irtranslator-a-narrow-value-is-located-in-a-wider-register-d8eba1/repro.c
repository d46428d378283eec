void stop(void);
__attribute__((noinline)) unsigned short f0(int a, int b, int c, int d, int e, int h, int i, int j, unsigned short k) { return k | 8; }
__attribute__((noinline)) unsigned short f1(int a, int b, int c, int d, int e, int h, int i, int j, int k) {
  stop();
  return f0(3, 2, 3, 3, -1, -4, 2, 13, c);
}
int main(void) { f1(1, 3, 3, 3, 0, -1, 13, -1, 3); }
