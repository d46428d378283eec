volatile int in0 = 2;
int main(void) {
  int j = in0;
  int k = 18;
  while (k > j) {
    in0 = k;
    k--;
  }
}
