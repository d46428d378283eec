void f0(unsigned char a, int b, int c, int h) {}
void f1(int e, int h, int j) { f0(75, e, 2, j); }
int main(void) { f1(2, 1, 8); }
