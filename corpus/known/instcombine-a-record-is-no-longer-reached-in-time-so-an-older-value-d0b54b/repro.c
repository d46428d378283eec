void stop(void); void sink(int);
volatile int in0 = 42;
int f0(int a, int b) {
  if (!a)
    return b;
  if (b != -3)
    b = 0;
  else
    stop();
  stop();
  return f0(a - 1, b ^ -0x332110c1);
}
int main(void) { sink(f0(3, in0)); }
