void sinkd(double);
__attribute__((noinline)) void f0(int c) {
  c *= 3;
  sinkd(3.0);
  sinkd(c);
}
int main(void) { f0(15); }
