struct s1 { int m0; int m1 : 13; _Bool m2; };
volatile int in0 = 2;
int main(void) { struct s1 i = {1, in0, 1}; }
