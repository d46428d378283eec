void stop(void);
int f0(int a, int b) {
  int c = 7;
  if (b) {
    int d = 0;
    for (; d < 3; d++) {}
    a = 3;
  }
  if (a)
    c = 3;
  stop();
  return c;
}
int main(void) { f0(-3, 6); }
