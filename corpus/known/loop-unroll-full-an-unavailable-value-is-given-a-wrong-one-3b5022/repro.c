void stop(void);
int main(void) {
  int a = -9;
  do {
    stop();
    a += 3;
  } while (a < 0);
  int c = a;
}
