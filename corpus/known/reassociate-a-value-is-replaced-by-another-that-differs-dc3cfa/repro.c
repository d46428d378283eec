void sinkl(long long);
volatile int in0 = -12;
int main(void) {
  int b = in0;
  int h = 2;
  do {
    int i = (b <= 46) * -1 + b;
    sinkl(h - i);
    h += 2;
  } while (h < 6);
}
