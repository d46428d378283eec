volatile int in0 = 4;
int main(void) {
  int h = in0;
  int i = 17;
  do {
    in0 = i;
    i--;
  } while (i > h);
  int j = i;
}
