void sinkd(double);
int g0 = 12;
int main(void) {
  double a = g0 * 0.75;
  sinkd(3 * a);
}
