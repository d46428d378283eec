struct s1 { unsigned long long m0; int m1; long long m2; };
void sink(int); void sinkl(long long); void sinkp(const void *);
volatile unsigned long long in0 = 38;
int main(void) {
  long long b = in0;
  int c = 0;
  if (0 > b)
    c = 7;
  int d = 0;
  struct s1 h = {0, b, 38};
  h = (struct s1){0};
  sinkp(&h);
  sinkl(in0 ? in0 : 0);
  switch (c) {
  case 0:
    d = b ^ 23;
    sink(d);
  }
}
