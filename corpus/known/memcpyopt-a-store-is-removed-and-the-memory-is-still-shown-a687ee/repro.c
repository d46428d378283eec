struct s1 { unsigned char m0; signed char m1; unsigned char m2; unsigned char m3; int m4; int m5; };
void stop(void); void sinkp(const void *);
int main(void) {
  int e = 87;
  struct s1 h = {87, 87, 87, 87, e};
  struct s1 i = {0};
  stop();
  h = i;
  sinkp(&h);
}
