__attribute__((noinline)) void load(int *p) {
  __SVInt32_t v;
  __builtin_memcpy(&v, p, 0);
}
int main(void) {}
