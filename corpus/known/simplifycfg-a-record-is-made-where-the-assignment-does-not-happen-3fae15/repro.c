void stop(void);
void f0(int a, int b) {
  if (a) {
    a = 6;
    if (b)
      stop();
  }
  stop();
}
int main(void) { f0(0, 0); }
