void sinkp(const void *);
void f0(int a) {
  a = a != 84;
  switch (a) {
  case 0:
    a = 0;
    break;
  case 1:
    a = 3;
  }
  sinkp(&a);
}
int main(void) { f0(11); }
