void sink(int);
int main(void) {
  int i = -1;
  int k = 0;
  for (; k < 6; k++) {
    sink(i);
    i = k;
  }
  int m = 3;
  int t = 0;
  for (; t; t++) {}
}
