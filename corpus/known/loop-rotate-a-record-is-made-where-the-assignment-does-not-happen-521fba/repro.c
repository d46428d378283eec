void stop(void);
int main(void) {
  int c = 5;
  while (c--)
    if (1 > c)
      stop();
}
