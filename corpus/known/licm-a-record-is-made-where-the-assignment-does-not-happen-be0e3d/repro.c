void stop(void);
int main(void) {
  int b = 0;
  int c = -3;
  int *d = &c;
  if (c > 62)
    d = &b;
  *d = 0;
  stop();
  int h = 0;
  for (; h < 6; h++)
    c = 2;
  stop();
}
