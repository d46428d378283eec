void sink(int);
int main(void) {
  int e = 0;
  for (; e < 4; e++) {}
  sink(e);
  int m = !(4 == e);
  sink(4);
}
