void stop(void); void sinkp(const void *);
int main(void) {
  int h = 5;
  while (h < 9) {
    int i[4] = {3, 5, 1, h};
    stop();
    i[2] = 5;
    sinkp(&i);
    h += 2;
  }
}
