struct s1 { double m0; signed char m1; };
void stop(void);
struct s1 f0(void) { return (struct s1){3.0}; }
int main(void) {
  struct s1 h = f0();
  stop();
}
