void sink(int); void sinkl(long long);
volatile long long in0 = 56;
volatile int in1 = 1;
int main(void) {
  long long h = in0 + 1;
  long long i = in0 + 2;
  long long j = in0 + 3;
  long long n = in0 + 6;
  long long p = in0 + 7;
  for (int q = 0; q < 6; q++) {
    sinkl(p);
    if (in1) {
      i -= h;
      j -= i;
      n -= 71;
      p += n;
    }
  }
  sink(j <= -2);
}
