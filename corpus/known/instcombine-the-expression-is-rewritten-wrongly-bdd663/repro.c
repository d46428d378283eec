void sink(int);
void f0(int a) {
  a -= 19;
  int m[32] = {0};
  sink(m[a & 31]);
}
int main(void) { f0(3); }
