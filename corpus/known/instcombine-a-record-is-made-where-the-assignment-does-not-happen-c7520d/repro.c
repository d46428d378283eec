struct s1 { int m0 : 18; };
void sink(int);
void f0(int a, int b) {
  a = b + b;
  if (b)
    if (a) {}
  struct s1 e = {a};
  sink(e.m0);
}
int main(void) { f0(2, 2); }
