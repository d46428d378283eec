void stop(void);
int g0 = -3;
volatile long long in1 = 6;
void f0(unsigned char a, int b, long long c, long long d, int e, signed char h, signed char i, int j, unsigned long long k, unsigned char m) { stop(); }
void f1(long long d, int e, int h, int j, unsigned long long k, int m) {
  k = 3ull + (m + j);
  if (e)
    g0 = m;
  f0(1 / h, m, in1, m ? j : 0, j, m, j, 1, k ? d : 0, j);
}
int main(void) { f1(11, 1, 1, 1, 3, 1); }
