void stop(void);
int main(void) {
  int h = 61;
  unsigned long long k = 3;
  if (h)
    k = h;
  stop();
}
