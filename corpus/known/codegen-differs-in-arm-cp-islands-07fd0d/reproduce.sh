# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
clang --target=armv7a-linux-gnueabihf -mthumb -g -O2 -mllvm -experimental-debug-variable-locations=true -c repro.c -o repro.o
clang --target=armv7a-linux-gnueabihf -mthumb -g -O2 -mllvm -experimental-debug-variable-locations=true -c repro.c -o other.o -g0
diff <(llvm-objdump -d - < repro.o) <(llvm-objdump -d - < other.o)
