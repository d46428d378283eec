// C with standard headers and printf, on every target and from old compilers' IR.
//
// RUN: findings -O0 %s | FileCheck %s
// RUN: findings -O0 --cflags=-gdwarf-4 %s | FileCheck %s
// RUN: findings -O0 --oracle=lldb %s | FileCheck %s
// RUN: %compilers/clang-15 -g -S -emit-llvm %s -o %t.ll
// RUN: findings -O0 --target=x86_64,aarch64 %t.ll | FileCheck %s --check-prefix=IR
// RUN: %compilers/clang-19 -g -c -emit-llvm %s -o %t.bc
// RUN: findings -O0 --target=x86_64,aarch64 %t.bc | FileCheck %s --check-prefix=IR
// CHECK: judged 8 binaries, {{[1-9][0-9][0-9]+}} values
// IR: judged 4 binaries, {{[1-9][0-9][0-9]+}} values
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct item { unsigned kind : 3; int weight : 9; double price; char name[6]; };
volatile int64_t input = -7000000000;

int main(void) {
  struct item first = {5, -200, 2.5, "pear"}, *copy = malloc(sizeof *copy);
  memcpy(copy, &first, sizeof first);
  int64_t share = input / first.weight;
  for (size_t i = 0; i < strlen(copy->name); i++)
    printf("%c %f %lld\n", copy->name[i], copy->price, (long long)share);
  free(copy);
}
