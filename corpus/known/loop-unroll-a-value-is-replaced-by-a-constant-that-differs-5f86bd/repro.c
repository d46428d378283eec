void stop(void); int get(void);
__attribute__((noinline)) int f0(void) {
  int d = 1;
  int e = 0;
  for (; e < 120; e++) {
    d += 3;
    if (get() || e + 1 == 7)
      break;
  }
  stop();
  return d <= 11;
}
int main(void) { f0(); }
