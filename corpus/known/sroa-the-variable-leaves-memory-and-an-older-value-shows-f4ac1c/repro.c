void stop(void);
void f0(int *a) { *a = 1; }
int main(void) {
  int h = 0;
  f0(&h);
  stop();
}
