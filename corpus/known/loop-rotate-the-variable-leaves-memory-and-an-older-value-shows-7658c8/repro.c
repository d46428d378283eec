void stop(void); void sinkp(const void *);
int main(void) {
  int a = 3;
  sinkp(&a);
  int i = 0;
  goto L8;
L7:
  stop();
L8:
  a = 0x7ff9;
  stop();
  i++;
  if (i < 5)
    goto L7;
}
