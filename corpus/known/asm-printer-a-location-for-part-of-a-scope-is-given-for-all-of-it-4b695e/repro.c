void stop(void);
volatile int in0 = 0;
int f0(int e) { return 0; }
void f1(int a, int c) {
  int d = 0;
  for (; d;) {
    int e = 1;
    while (e)
      in0 = 0;
    stop();
  }
  c = f0(a);
}
int main(void) { f1(2, 13); }
