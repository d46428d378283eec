__attribute__((noinline)) int quotient(int a, int b) {
  int q = a / b;
  return q;
}
int main(void) {}
