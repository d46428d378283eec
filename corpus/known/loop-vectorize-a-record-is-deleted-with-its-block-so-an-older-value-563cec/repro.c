void sinkl(long long);
volatile int in0 = 4;
__attribute__((noinline)) int f0(unsigned long long d) {
  int h = in0;
  int i = 0;
  for (; i < h; i++)
    d += i;
  sinkl(i);
  return d;
}
int main(void) { f0(3); }
