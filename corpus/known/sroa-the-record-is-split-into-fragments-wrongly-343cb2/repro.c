void sinkl(long long);
volatile int in0 = 2;
int main(void) {
  int a = in0;
  a += a;
  int b[3] = {11, 3, a};
  b[a & 1] = 55;
  sinkl(b[2]);
}
