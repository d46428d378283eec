void sink(void);
__attribute__((noinline)) void walk(void) {
  for (int i = 1; i < 200; i++)
    sink();
}
int main(void) { walk(); }
