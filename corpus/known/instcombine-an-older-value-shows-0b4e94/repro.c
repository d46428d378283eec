void sink(int);
void refill(int *tank) { *tank = 0; }
__attribute__((noinline)) int drive(void) {
  int fuel = 7;
  refill(&fuel);
  sink(1);
  return 0;
}
int main(void) { drive(); }
