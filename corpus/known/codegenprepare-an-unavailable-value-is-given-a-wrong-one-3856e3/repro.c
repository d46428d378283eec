struct s1 { int m0; };
typedef int v4i32 __attribute__((vector_size(16)));
void stop(void); void sink(int); void sinkp(const void *);
void f0(int *a) {}
int main(void) {
  int a = 16;
  struct s1 b = {0};
  sinkp(&b);
  v4i32 d = {b.m0};
  v4i32 e = d - (v4i32){19};
  e[3] = e[0];
  f0(&a);
  if (e[3]) {
    a = e[0] <= 11;
  } else {
    sink(0);
    a = 0;
  }
  sink(a);
  if (d[a]) {
    stop();
    stop();
  } else {
    a = 3;
    stop();
    stop();
  }
}
