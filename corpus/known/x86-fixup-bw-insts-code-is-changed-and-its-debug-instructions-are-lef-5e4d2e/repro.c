void sink(int);
int main(void) {
  unsigned char k = 3;
  unsigned char m = 139;
  unsigned char n = 3;
  for (int q = 0; q < 3; q++) {
    unsigned char r = k;
    k = m;
    m = n;
    n = r;
    sink(n);
  }
}
