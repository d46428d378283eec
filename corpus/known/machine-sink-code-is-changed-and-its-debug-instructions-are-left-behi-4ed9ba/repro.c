void sink(int);
volatile int in0 = 0;
int main(void) {
  int t = 0;
  int u = 0;
  int w = in0;
  int x = in0 + 3;
  for (int y = 0; y != 5; y++) {
    t = u;
    u = w;
    w = x;
    x = t;
    sink(u);
  }
}
