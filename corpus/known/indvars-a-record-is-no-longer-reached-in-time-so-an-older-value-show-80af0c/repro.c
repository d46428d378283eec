void stop(void);
int main(void) {
  int c = 2;
  for (int e = 0; e < 12; e++)
    c = 63;
  stop();
}
