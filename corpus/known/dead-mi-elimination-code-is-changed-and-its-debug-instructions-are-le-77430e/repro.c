typedef int v4i32 __attribute__((vector_size(16)));
void stop(void); void sink(int);
unsigned char g0 = 14;
__attribute__((noinline)) void f0(long long a, unsigned long long b, int c) {
  if (c)
    b = 71;
  unsigned short h = b;
  sink(h);
  v4i32 j = {71, 51, 4, h};
  v4i32 k = j + (v4i32){3, -1, 3, 7};
  stop();
  sink(k[3]);
  stop();
  sink(50);
  if (k[h & 3] != j[a & 3])
    g0 = b;
  sink(0);
  sink(a < 4);
  sink(h);
}
int main(void) { f0(49, 0, 2); }
