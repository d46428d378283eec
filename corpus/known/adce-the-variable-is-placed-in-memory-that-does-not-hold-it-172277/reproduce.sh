# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
opt -mtriple=x86_64-unknown-linux-gnu '-passes=function(declare-to-assign),function(sroa),function(dse),function(adce)' repro.ll -o repro.o.bc
llc -mtriple=x86_64-unknown-linux-gnu -O2 -emit-call-site-info -experimental-debug-variable-locations=true -filetype=obj repro.o.bc -o repro.o
clang --target=x86_64-linux-gnu -static -fuse-ld=lld -Wl,-z,muldefs repro.o externals.c -lm -o repro
lldb --batch repro \
  -o 'settings set target.disable-aslr false' \
  -o 'process launch --stop-at-entry' \
  -o 'breakpoint set --address main+21 --ignore-count 0' \
  -o continue \
  -o 'thread step-inst' \
  -o 'frame select 1' \
  -o 'frame variable c' \
  -o kill
