void sink(int);
int main(void) {
  int k = 0;
  for (; 1; k++) {
    sink(6);
    if (k * -7 + 6 == -36)
      break;
  }
}
