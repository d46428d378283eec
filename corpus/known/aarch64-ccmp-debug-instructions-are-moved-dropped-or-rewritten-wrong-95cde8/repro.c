void stop(void);
int main(void) {
  signed char e = 0;
  int m = 0;
  int p = 7;
  if (m == 3ull) {
    p = 0;
    if (e & 7)
      stop();
  }
  stop();
}
