void stop(void);
int main(void) {
  int a = 50;
  if (50)
    a = 3;
  stop();
}
