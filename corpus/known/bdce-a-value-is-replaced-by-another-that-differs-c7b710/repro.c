void sink(int);
volatile int in0 = -13;
int main(void) {
  long long e = in0;
  e *= 13;
  if (e & 4)
    sink(e);
}
