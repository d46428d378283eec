void sink(int);
volatile int in0 = 3;
void f0(int a, int b, int c) {
  int d[4] = {12, 3, 68, c};
  d[a] = 0;
  sink(d[b]);
}
int main(void) { f0(0, in0, 12); }
