void stop(void);
int main(void) {
  int i = 5;
  while (i--)
    stop();
  int k[16] = {0};
  k[15] = k[i & 15];
}
