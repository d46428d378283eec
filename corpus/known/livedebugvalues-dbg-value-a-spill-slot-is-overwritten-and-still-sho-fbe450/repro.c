void sinkl(long long);
volatile int in0 = 4;
int main(void) {
  int d = 2;
  int e = 2;
  int h = 2;
  int i = 2;
  int j = 2;
  int k = 2;
  int m = in0;
  for (int n = 0; n < m; n++) {
    sinkl(k);
    d += 10;
    e += d;
    h ^= e;
    i ^= h;
    j += i;
    k -= j;
  }
}
