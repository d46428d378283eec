void sinkl(long long);
__attribute__((noinline)) int f0(short a, unsigned long long c) {
  int h = -82;
  int j = 0;
  goto L9;
L8:
  h += a;
L9:
  h += c;
  sinkl(c);
  j++;
  if (j < 2)
    goto L8;
  return 0;
}
int main(void) { f0(42, 3); }
