volatile int in0 = 14;
int g1[64] = {71};
int main(void) {
  int c = in0;
  int p = 0;
  for (; p < 64; p++)
    g1[p] = 3;
}
