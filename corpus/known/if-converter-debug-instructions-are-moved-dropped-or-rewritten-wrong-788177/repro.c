void sink(int);
void f0(int b, int c) {
  switch (c) {
  case 5:
  case 10:
    b = 0;
  }
  sink(b);
}
int main(void) { f0(-4, 0); }
