struct s1 { unsigned long long m0; short m1; long long m2; unsigned long long m3; unsigned long long m4; };
void stop(void); void sink(int); void sinkl(long long); void sinkp(const void *);
volatile int in0 = -1, in1 = 33, in2 = 0x7ffffff6, in3 = 2753, in5 = 88;
volatile short in4 = 2;
volatile int in6 = -0x7ffffff7;
__attribute__((noinline)) unsigned long long f0(short a, int b, int c) {
  short d = ~(c <= 2 && b >= c);
  stop();
  sink(a - d);
  stop();
  b = !b <= c + a;
  int e = c >> 4;
  stop();
  sink(c < 4 ? e : 9);
  stop();
  int h = (a >= b ? c : 0x15f528cc) * b - c;
  if (b & 3) {
    h = 69;
    if (b >= a)
      sink((long long)(c << 9) > -0x400041);
  }
  sink(b);
  int i = c - b % 14;
  if (c != 75) {
    i = 8;
    if (c & 2)
      stop();
  }
  sink(c);
  struct s1 j = {0x8000000000000004ull, -10, 82, 0x800000000000000eull, 0x205934226f8d2f28ull};
  j.m0 = j.m4 % (c | j.m3);
  stop();
  j.m0 = (long long)(j.m0 % (j.m0 & j.m4));
  sinkp(&j);
  unsigned long long k = b << 2;
  if (j.m0)
    k = 74;
  sink(c <= -0x61ef05d5 && j.m1 == 0x4007);
  unsigned long long m = (j.m0 << (c & 15)) + 0xc9cf83e58281b685ull;
  stop();
  sinkl(c ^ m);
  sink(b % 0xa52a);
  sinkl(j.m3);
  return (in0 * 0x7fffffb3) & (b * j.m0 - j.m2);
}
int main(void) {
  f0(in1, in2, in3);
  f0(in4, in5, in6);
}
