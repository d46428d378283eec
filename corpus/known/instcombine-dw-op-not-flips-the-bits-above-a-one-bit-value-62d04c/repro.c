int get(void);
__attribute__((noinline)) int f0(void) {
  _Bool q = get() + 9;
  int r = get();
  return q + 56;
}
int main(void) { f0(); }
