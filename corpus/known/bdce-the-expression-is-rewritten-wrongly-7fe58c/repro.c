struct s1 { unsigned m0 : 8; int m1 : 19; };
void stop(void); void sink(int);
int main(void) {
  struct s1 c = {9, 55};
  c.m0 = 6;
  sink(c.m0);
  c.m0 = 1;
  stop();
}
