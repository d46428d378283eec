void stop(void);
void f0(int c) {
  if (3 < c) {
    stop();
  } else {
    c = 16;
    stop();
    stop();
  }
}
int main(void) { f0(3); }
