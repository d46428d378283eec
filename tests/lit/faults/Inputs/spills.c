void sink(long);
volatile long input = 3;
int main(void) {
  long a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9;
  do {
    sink(a), sink(b), sink(c), sink(d), sink(e), sink(f), sink(g), sink(h), sink(i);
    a += input, b += input, c += input, d += input, e += input;
    f += input, g += input, h += input, i += input;
  } while (--input);
}
