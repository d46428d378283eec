void sink(int);
int f0(int a, int b, int c) {
  sink(5);
  sink(c);
  return b;
}
int main(void) { f0(-2, 75, 0); }
