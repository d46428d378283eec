void sinkl(long long);
volatile int in0 = 4, in1 = 7;
int main(void) {
  unsigned long long e = 5;
  unsigned long long h = 6;
  unsigned long long i = in1;
  unsigned long long j = in0;
  unsigned long long k = 9;
  for (int n = 0; n < in0; n++) {
    sinkl(k);
    e += 4;
    h ^= e;
    i ^= h;
    j += i;
    k -= j;
  }
}
