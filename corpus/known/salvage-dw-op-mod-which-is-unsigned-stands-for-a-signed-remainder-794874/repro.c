void stop(void);
int main(void) {
  int a = 3;
  int c = a % -3;
  stop();
}
