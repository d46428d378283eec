void sink(int);
void f0(unsigned short a) {
  int b = a / 3;
  sink(a < 3 ? b : 0);
}
int main(void) { f0(82); }
