void sink(int); void sinkl(long long);
volatile int in0 = 3;
volatile long long in1 = -7, in2 = -5;
int main(void) {
  long long t = -6;
  long long u = in2;
  int w = -7;
  long long x = -3;
  long long y = in1;
  long long z = 9;
  int a1 = 3;
  for (int b1 = 0; b1 < 3; b1++) {
    sinkl(a1);
    if (in0) {
      t ^= 3;
      u ^= t;
      w -= u;
      x += w;
      y -= x;
      z += y;
      a1 = z;
    }
  }
  sink(a1);
}
