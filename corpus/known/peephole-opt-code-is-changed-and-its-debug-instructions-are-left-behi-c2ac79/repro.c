struct s1 { unsigned long long m0; unsigned m1; };
void sink(int); void sinkl(long long); void sinkp(const void *);
volatile int in0 = -3;
int main(void) {
  int b = in0;
  struct s1 h = {b};
  struct s1 i = {1};
  sinkl(h.m0);
  h = i;
  sinkp(&h);
  sink(b);
}
