# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
opt -mtriple=aarch64-unknown-linux-gnu '-passes=function(declare-to-assign),default<O2>' repro.ll -o repro.o.bc
llc -mtriple=aarch64-unknown-linux-gnu -O2 -emit-call-site-info -experimental-debug-variable-locations=false -global-isel -global-isel-abort=0 -filetype=obj repro.o.bc -o repro.o
clang --target=aarch64-linux-gnu -static -fuse-ld=lld -Wl,-z,muldefs repro.o externals.c -lm -o repro
rm -f socket
qemu-aarch64 -cpu cortex-a57 -g socket repro &
trap 'kill $! 2>/dev/null || true; rm -f socket' EXIT
while kill -0 $! && [ ! -e socket ]; do sleep 0.1; done
lldb --batch repro \
  -o 'process connect unix-connect://socket' \
  -o 'breakpoint set --address f0+56 --ignore-count 0' \
  -o continue \
  -o 'thread step-inst' \
  -o 'frame select 1' \
  -o 'frame variable c' \
  -o kill
