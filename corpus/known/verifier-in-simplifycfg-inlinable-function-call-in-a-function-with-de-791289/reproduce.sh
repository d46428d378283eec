# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
clang --target=x86_64-linux-gnu -g -O2 -mllvm -force-attribute=odd:speculatable -mllvm -bonus-inst-threshold=2 -c repro.c -o repro.o -mllvm -verify-machineinstrs
clang -x ir -c -o /dev/null - < <(clang --target=x86_64-linux-gnu -g -O2 -mllvm -force-attribute=odd:speculatable -mllvm -bonus-inst-threshold=2 -c repro.c -o - -emit-llvm)
llvm-dwarfdump --verify repro.o
