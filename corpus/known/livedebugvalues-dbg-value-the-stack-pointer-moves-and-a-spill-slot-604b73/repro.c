struct s1 { int m0; int m1; unsigned m2; };
typedef unsigned v4u32 __attribute__((vector_size(16)));
void stop(void); void sink(int);
volatile int in0 = 0;
void f0(struct s1 a) { stop(); }
void f1(int a, int c) {
  v4u32 d = {2, 3, 65, 4};
  v4u32 e = d & (v4u32){53, 8, 2, c};
  stop();
  d[2] = e[a & 3] ? in0 : 0;
  if (d[3])
    f0((struct s1){0});
  sink(d[3]);
}
int main(void) { f1(38, 53); }
