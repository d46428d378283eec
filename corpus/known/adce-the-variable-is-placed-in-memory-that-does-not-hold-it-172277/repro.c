void stop(void);
int main(void) {
  int c = -11;
  int d = -11;
  int *e = &d;
  if (-11)
    e = &c;
  stop();
  if (*e)
    c = -19;
  stop();
}
