void sink(int); void sinkl(long long);
volatile long long in0 = 56;
volatile int in1 = 1;
int f0(void) {
  long long e = in0;
  long long h = in0 + 1;
  long long i = in0 + 2;
  long long j = in0 + 3;
  long long k = in0 + 4;
  long long m = in0 + 5;
  long long n = in0 + 6;
  long long p = in0 + 7;
  for (int q = 0; q < 6; q++) {
    sinkl(p);
    if (q != in1) {
      e -= p;
      h += e;
      i -= h;
      j -= i;
      k ^= j;
      m += k;
      n -= m;
      p += n;
    }
  }
  sink(j <= -2);
  return p >> 5;
}
int main(void) { f0(); }
