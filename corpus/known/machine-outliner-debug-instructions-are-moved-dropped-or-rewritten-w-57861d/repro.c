void stop(void); void sink(int);
int f0(int a, int b) {
  stop();
  return a % b;
}
int f1(int a, int b) {
  stop();
  if (a)
    stop();
  return b;
}
int main(void) {
  sink(f0(3, 61));
  f1(75, 0);
}
