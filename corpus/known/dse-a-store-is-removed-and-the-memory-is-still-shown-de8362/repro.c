struct s1 { int m0; };
void stop(void); void sinkp(const void *);
int main(void) {
  struct s1 e = {-3};
  stop();
  e = (struct s1){0};
  sinkp(&e);
}
