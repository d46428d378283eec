struct s1 { int m0; int m1; };
void stop(void); void sinkp(const void *);
int main(void) {
  struct s1 d = {-9};
  stop();
  d.m1 = -9;
  sinkp(&d);
}
