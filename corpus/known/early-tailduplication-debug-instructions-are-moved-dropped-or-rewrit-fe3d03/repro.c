void stop(void);
int main(void) {
  int c = -3;
  for (int e = 0; e != 6; e++)
    c = (-0x7fffffff - 1);
  stop();
}
