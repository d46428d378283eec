void stop(void); void sink(int);
int f0(void) {
  signed char i = 26;
  while (i > 8) {
    unsigned char r = i;
    sink(r);
    for (int j = 0; j < 2; j++) {
      int k = i - 13;
      stop();
    }
    i -= 3;
  }
  return i - 1;
}
int main(void) { f0(); }
