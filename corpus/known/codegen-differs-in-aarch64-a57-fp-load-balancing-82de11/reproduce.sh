# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
opt -mtriple=aarch64-unknown-linux-gnu -mcpu=cortex-a57 '-passes=default<O2>' repro.ll -o repro.o.bc
llc -mtriple=aarch64-unknown-linux-gnu -O2 -emit-call-site-info -experimental-debug-variable-locations=true -mcpu=cortex-a57 -filetype=obj repro.o.bc -o repro.o
opt -mtriple=aarch64-unknown-linux-gnu -mcpu=cortex-a57 '-passes=default<O2>' repro.ll -o other.o.bc
llc -mtriple=aarch64-unknown-linux-gnu -O2 -emit-call-site-info -experimental-debug-variable-locations=false -mcpu=cortex-a57 -filetype=obj other.o.bc -o other.o
diff <(llvm-objdump -d - < repro.o) <(llvm-objdump -d - < other.o)
