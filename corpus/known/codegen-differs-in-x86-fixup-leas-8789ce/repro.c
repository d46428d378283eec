struct s1 { short m0; };
void sink(int);
void f0(int b, int d) {
  int h = 3;
  int y = b + d;
  h = ((3 - y) | 5) != 3 - y;
  sink(3 - y);
  struct s1 p = {4};
  p.m0 = h;
  sink(4);
}
int main(void) { f0(2, 5); }
