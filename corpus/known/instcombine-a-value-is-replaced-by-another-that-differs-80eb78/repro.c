void stop(void); void sink(int);
void f0(int a) {
  int d = 70;
  if (a)
    d = 4;
  else
    stop();
  sink(d * 3);
}
int main(void) { f0(-3); }
