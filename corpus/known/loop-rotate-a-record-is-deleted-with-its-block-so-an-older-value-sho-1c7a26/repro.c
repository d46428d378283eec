void stop(void); void sink(int);
int main(void) {
  int a = 0;
  int i = 4;
  do {
    int j = 0;
    if (i)
      goto L9;
  L8:
    a += 61;
    stop();
  L9:
    stop();
    j++;
    if (j < 3)
      goto L8;
    stop();
    i -= 2;
  } while (i > -4);
  sink(a);
}
