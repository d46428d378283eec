struct s1 { short m0; unsigned short m1; signed char m2; };
void sink(int);
__attribute__((noinline)) void f0(struct s1 a) { sink(a.m2); }
int main(void) { f0((struct s1){0}); }
