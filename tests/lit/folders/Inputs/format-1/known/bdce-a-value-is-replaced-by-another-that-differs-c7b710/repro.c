void sinkl(long);
int in_a = -1;
__attribute__((noinline)) void spread(int delta, long n) {
  long wide = delta;
  for (long k = 0; k != n; k++)
    sinkl(wide * k & 1);
  sinkl(wide & 1);
}
int main(void) { spread(in_a, 1); }
