void stop(void);
int main(void) {
  for (int p = 0; p < 2; p++) {
    unsigned short q = 0;
    for (; q < 2; q += 1)
      stop();
  }
}
