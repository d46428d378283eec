void stop(void);
__attribute__((noinline)) int odd(void) { return 0; }
int main(void) {
  int a = 0;
  if (a && odd())
    stop();
}
