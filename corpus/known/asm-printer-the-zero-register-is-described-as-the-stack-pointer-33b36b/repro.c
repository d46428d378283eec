void stop(void);
volatile int in0 = 3;
void f0(int a) { stop(); }
int main(void) { f0(in0); }
