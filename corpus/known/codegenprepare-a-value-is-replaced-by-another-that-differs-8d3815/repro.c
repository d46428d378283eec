struct s1 { unsigned m0; };
void sink(int); void sinkp(const void *);
int main(void) {
  struct s1 i = {0x80000003u};
  sinkp(&i);
  int j = i.m0;
  sink(j & 0xffff);
}
