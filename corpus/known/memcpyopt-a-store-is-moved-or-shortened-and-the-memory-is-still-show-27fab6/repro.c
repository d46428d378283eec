struct s1 { long long m0; int m1; };
void stop(void); void sinkp(const void *);
volatile int in0 = 2;
int main(void) {
  struct s1 m = {in0};
  struct s1 n = {0};
  stop();
  m = n;
  sinkp(&m);
}
