typedef unsigned long long v2u64 __attribute__((vector_size(16)));
typedef long long v2i64 __attribute__((vector_size(16)));
void sink(int);
int f0(void) { return 0; }
int f1(int a, int b) {
  v2u64 d = {0};
  d[1] = a;
  v2i64 h = {0};
  if (h[a & 1])
    sink(0);
  h[0] = h[b] + -2;
  int k = f0();
  return d[0] + h[k];
}
int main(void) { f1(7, 0); }
