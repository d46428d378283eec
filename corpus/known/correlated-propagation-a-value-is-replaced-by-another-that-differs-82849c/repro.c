void sink(int);
void f0(unsigned c) {
  int d = c / 3;
  sink(c < 4 ? d : 4);
}
int main(void) { f0(31); }
