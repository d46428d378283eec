void sink(int);
int main(void) {
  for (int k = 0; k < 120; k++)
    sink(k * 4 + -8);
}
