struct s1 { long long m0; double m1; };
void stop(void); void sinkp(const void *);
int main(void) {
  struct s1 k = {2};
  struct s1 m = {0};
  stop();
  k = m;
  sinkp(&k);
}
