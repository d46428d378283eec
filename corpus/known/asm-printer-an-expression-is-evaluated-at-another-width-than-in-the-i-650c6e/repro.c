int get(void);
volatile int in0 = 3;
int main(void) {
  int j = in0;
  int k = 0;
  for (; k != j; k++)
    if (get())
      break;
}
