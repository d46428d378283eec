typedef long long v2i64 __attribute__((vector_size(16)));
void stop(void); void sinkl(long long);
volatile int in0 = 1;
__attribute__((noinline)) void f0(int a, int c, int d) {
  d = 1;
  d = (c | -2) & (a | 1);
  c += in0;
  stop();
  v2i64 j = {-13};
  sinkl(j[!d] - c);
}
int main(void) { f0(3, 3, 0); }
