void stop(void); void sink(int);
__attribute__((noinline)) void f0(int a) {
  int c = 7;
  do {
    stop();
    c -= 3;
  } while (c > -5);
  int h = c;
  h = -a;
  int j = -9;
  do {
    j += 2;
  } while (j < 47);
  sink(h);
  for (int u = 0; u != 12; u++) {}
}
int main(void) { f0(2); }
