void sink(int); void sinkp(const void *);
int main(void) {
  int c = 2;
  int d = 0;
  goto L5;
L4:
  sink(4);
L5:
  c = 2u + c;
  d++;
  if (d < 6)
    goto L4;
  sinkp(&c);
}
