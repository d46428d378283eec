void sink(long);
volatile long input = 5;
__attribute__((noinline)) void walk(long base, long count) {
  for (long i = 1; i < count; i++)
    sink(i ^ base);
}
int main(void) { walk(input, input); }
