void stop(void); void sinkl(long long);
volatile int in0 = 14;
int main(void) {
  int a = 3;
  unsigned char c = 5;
  while (c < 14) {
    int e = 14;
    if (c)
      e = c + in0;
    stop();
    c += 3;
  }
  a = c == in0;
  sinkl(a);
}
