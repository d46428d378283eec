int get(void);
volatile int in0 = 3;
int main(void) {
  int a = in0;
  a += 6;
  int k = get();
  int m = a & 1 || in0;
}
