// Calls through pointers, and ARM's conditional calls, link as they really do.
//
// RUN: findings %s | FileCheck %s
// RUN: findings -Oz %s | FileCheck %s
// RUN: findings -Oz --cflags=-fno-pic %s | FileCheck %s
// RUN: findings --cflags=-fno-pic %s | FileCheck %s
// RUN: findings --cflags=-fPIC %s | FileCheck %s
// CHECK-NOT: {{miscompile|inconclusive}}
// CHECK: judged 8 binaries
void sink(int);
volatile int input = 3;
__attribute__((noinline)) void one(int x) { sink(x + 1); }
__attribute__((noinline)) static void two(int x) { sink(x + 2); }
void (*volatile table[])(int) = {one, two};
__attribute__((noinline)) void pick(int x) {
  if (x < 5)
    one(x);
  input = 4;
}
int main(void) {
  table[0](input);
  table[1](input);
  table[0] = two;
  table[1] = one;
  table[0](input);
  table[1](input);
  pick(input);
  pick(9);
  one(1);
  one(2);
  one(3);
}
