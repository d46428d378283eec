void sink(int);
void sinkp(void);
__attribute__((noinline)) void route(int key) {
  int state = 3, step = 0;
  if (key) {
    sink(1);
    state = 7;
  }
  step = state;
  if (state == 7)
    3;
  else
    sinkp();
  sink(step);
}
int main(void) {
  route(1);
  route(0);
}
