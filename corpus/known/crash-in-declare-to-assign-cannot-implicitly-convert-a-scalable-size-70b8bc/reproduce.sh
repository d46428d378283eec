# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
clang --target=aarch64-linux-gnu -g -O1 -march=armv8-a+sve -c repro.c -o repro.o
