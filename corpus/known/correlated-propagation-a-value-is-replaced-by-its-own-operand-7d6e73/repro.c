void sink(int);
void f0(unsigned short a) {
  int b = a % 31;
  sink(a < 11 ? b : 1);
}
int main(void) { f0(0xfffb); }
