void sink(int);
int main(void) {
  int c = 3;
  if (0) {
    c = 0;
  } else {
    int e = 3;
  }
  sink(4);
}
