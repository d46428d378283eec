void sinkd(double);
int g0[8] = {12};
__attribute__((noinline)) int f0(void) {
  int *d = &g0[0];
  sinkd(*d);
  d++;
  sinkd(3.0);
  return *d;
}
int main(void) { f0(); }
