struct s1 { int m0 : 10; };
void stop(void); void sink(int);
volatile int in0 = -0x7ffffff9;
int main(void) {
  int d = 7;
  struct s1 e = {7};
  e.m0 = in0;
  int i = 2;
  switch (i) {
  case 2:
    d = e.m0;
    stop();
  }
  sink(d);
}
