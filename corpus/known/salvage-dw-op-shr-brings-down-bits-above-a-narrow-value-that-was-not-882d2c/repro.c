int g0 = 2;
int main(void) {
  unsigned b = 5;
  while (b--) {}
  int j = b >> 1;
  g0 = b;
}
