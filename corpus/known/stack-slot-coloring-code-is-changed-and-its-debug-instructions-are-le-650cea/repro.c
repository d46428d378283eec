typedef short v8i16 __attribute__((vector_size(16)));
void stop(void); void sink(int); void sinkl(long long);
volatile int in0 = 2;
int f0(void) {
  stop();
  stop();
  return 0;
}
static int f1(void) {
  for (int e = 0; e != 6; e++)
    sinkl(f0());
  return 0;
}
int f2(int c) {
  v8i16 e = {0, -38, 0, -13, -13, -1};
  v8i16 h = e;
  h[c & 7] = 0;
  h[c & 7] = -1;
  int i = f1();
  int j = in0;
  for (int k = 0; k < j; k++) {
    c *= h[0];
    e[0] -= h[5];
    for (int p = 0; p < in0; p++)
      sink(k << 8);
  }
  sinkl(c);
  return h[5];
}
int main(void) { f2(53); }
