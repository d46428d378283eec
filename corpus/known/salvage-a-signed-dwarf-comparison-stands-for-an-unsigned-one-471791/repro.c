void stop(void);
void f0(unsigned a) {
  int d = 40 >= ~a;
  stop();
}
int main(void) { f0(1); }
