void sink(int);
volatile int in0 = 2;
int main(void) {
  int h = -1;
  int i = in0;
  for (long long j = 0; j != i; j++) {
    sink(h);
    h = j;
  }
  int x = 6;
}
