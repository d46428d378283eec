unsigned short f0(unsigned short a, unsigned short b) { return 0; }
unsigned short f1(unsigned short a, unsigned short b) {
  unsigned short i = 3;
  int q = 0;
  for (; q;)
    i += 3;
#if __has_attribute(musttail)
  __attribute__((musttail))
#endif
  return f0(i, 5);
}
int main(void) { f1(61, 4); }
