void stop(void);
int main(void) {
  int u = 3;
  int w = 3;
  int y = 0;
  for (; y < 4; y++) {
    u = w;
    w = 133;
    stop();
  }
}
