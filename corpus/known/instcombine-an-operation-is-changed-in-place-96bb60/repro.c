void stop(void);
int f0(int b) {
  if (b)
    b = 64;
  stop();
  return b << 16;
}
int main(void) { f0(14); }
