volatile int out;
__attribute__((noinline)) void ramp(void) {
  int i = 0;
  do {
    out = i;
    i += 2;
  } while (i < 200);
}
int main(void) { ramp(); }
