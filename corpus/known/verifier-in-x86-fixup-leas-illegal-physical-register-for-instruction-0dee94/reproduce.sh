# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
opt -mtriple=x86_64-unknown-linux-gnu -mcpu=atom '-passes=default<O2>' repro.ll -o repro.o.bc -verify-each
llc -mtriple=x86_64-unknown-linux-gnu -O2 -emit-call-site-info -experimental-debug-variable-locations=true -mcpu=atom -filetype=obj repro.o.bc -o repro.o -verify-machineinstrs
llvm-dwarfdump --verify repro.o
