struct s1 { int m0; int m1; };
void sink(int);
void f0(int a, int b) {
  if (!a)
    return;
  struct s1 c = {b};
  c.m1 = b * 10;
  sink(c.m1 * c.m0);
  f0(a - 1, c.m0);
}
int main(void) { f0(2, 10); }
