void stop(void);
volatile int in0 = 7;
void f0(int c) {
  signed char d = c;
  int e = in0;
  for (int h = 0; h < e; h++)
    d += h;
  stop();
}
int main(void) { f0(9); }
