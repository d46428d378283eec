void sink(int);
volatile int in0 = 1;
int main(void) {
  unsigned c = in0;
  int h = 3;
  int *i = &h;
  *i = c + 3;
  sink(2);
  sink(*i);
  unsigned k = 3;
  unsigned *m = &k;
  *m = c <= *i;
  sink(*m | 0x159e96b6);
}
