# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
clang-10 --target=armv7a-linux-gnueabihf -marm -g -O2 -c repro.c -o repro.o -mllvm -verify-machineinstrs
clang -x ir -c -o /dev/null - < <(clang-10 --target=armv7a-linux-gnueabihf -marm -g -O2 -c repro.c -o - -emit-llvm)
llvm-dwarfdump --verify repro.o
