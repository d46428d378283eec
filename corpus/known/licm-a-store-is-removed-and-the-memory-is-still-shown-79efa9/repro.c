void stop(void);
int main(void) {
  int b = 7;
  while (b < 11) {
    stop();
    b += 2;
  }
  int e[2] = {1};
  e[b & 1] = 11;
  int h = 2;
  while (h--) {
    stop();
    e[0] += 1;
  }
}
