void sinkl(long long);
volatile int in0 = 2, in1 = 1;
int main(void) {
  int c = 2;
  int d = 2;
  int e = 2;
  int h = 2;
  int i = 6;
  int k = in0;
  int m = 0;
  for (; m < 2; m++)
    if (m != in1) {
      c = 2ull + k;
      d -= c;
      e = 2 ^ d;
      h = 2ull + e;
      i -= h;
    }
  sinkl(i);
}
