# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
opt -mtriple=armv7-unknown-linux-gnueabihf '-passes=function(declare-to-assign),function(sroa)' repro.ll -o repro.o.bc
llc -mtriple=armv7-unknown-linux-gnueabihf -O2 -emit-call-site-info -experimental-debug-variable-locations=true -filetype=obj repro.o.bc -o repro.o
