void sinkl(long long);
void f0(int a) {}
void f1(int a, int b, int c, long long d) {
  d -= b != 1;
  f0(d);
  sinkl(d);
}
int main(void) { f1(-15, -3, -8, -9); }
