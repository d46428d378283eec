int f0(void) { return 0; }
int f1(int c) {
  c ^= 1;
  int j = f0();
  return j < 3 ? 0u : c / j;
}
int main(void) { f1(2); }
