void sink(int);
void f0(int a, int b, int c) {
  switch (c & 3) {
  case 0:
    c = -66;
  case 1:
    c ^= -3;
  case 2:
    sink(c);
  }
}
int main(void) { f0(12, 3, -13); }
