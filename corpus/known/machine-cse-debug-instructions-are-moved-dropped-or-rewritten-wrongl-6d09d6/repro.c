void sink(int);
volatile int in0 = 7;
int main(void) {
  unsigned short c = in0;
  if (c)
    sink(1);
  unsigned short e[2] = {6, c};
}
