void sinkl(long long);
void f0(unsigned char c) {
  unsigned long long u = c + 1;
  sinkl(u * c);
}
int main(void) { f0(31); }
