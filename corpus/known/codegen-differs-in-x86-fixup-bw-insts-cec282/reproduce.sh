# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
opt -mtriple=x86_64-unknown-linux-gnu -mcpu=atom '-passes=function(declare-to-assign),default<O2>' repro.ll -o repro.o.bc
llc -mtriple=x86_64-unknown-linux-gnu -O2 -emit-call-site-info -experimental-debug-variable-locations=true -mcpu=atom -filetype=obj repro.o.bc -o repro.o
opt -mtriple=x86_64-unknown-linux-gnu -mcpu=atom '-passes=function(declare-to-assign),default<O2>' repro.ll -o other.o.bc
llc -mtriple=x86_64-unknown-linux-gnu -O2 -emit-call-site-info -experimental-debug-variable-locations=false -mcpu=atom -filetype=obj other.o.bc -o other.o
diff <(llvm-objdump -d - < repro.o) <(llvm-objdump -d - < other.o)
