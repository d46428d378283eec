void sink(int); void sinkl(long long);
volatile unsigned long long in0 = 3, in1 = 0xfffffffffffffffdull;
int main(void) {
  int e = 3;
  unsigned long long h = in0 + 2;
  int j = 3;
  unsigned long long k = in0 + 5;
  unsigned long long m = in0 + 6;
  unsigned long long n = 10;
  int p = in0;
  unsigned short q = 0;
  for (; q != p; q += 1) {
    sinkl(n);
    e = in1;
    h -= e;
    in0 ^= h;
    j += 11ull;
    k -= j;
    m ^= k;
    n ^= m;
  }
  if (q & 1)
    sink(0);
}
