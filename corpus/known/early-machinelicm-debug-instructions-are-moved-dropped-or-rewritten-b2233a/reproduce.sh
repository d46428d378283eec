# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
opt -mtriple=thumbv7-unknown-linux-gnueabihf -passes= repro.ll -o repro.o.bc
llc -mtriple=thumbv7-unknown-linux-gnueabihf -O3 -emit-call-site-info -experimental-debug-variable-locations=false -filetype=obj repro.o.bc -o repro.o
clang --target=armv7a-linux-gnueabihf -static -fuse-ld=lld -Wl,-z,muldefs repro.o externals.c -lm -o repro -mthumb
rm -f socket
qemu-arm -cpu cortex-a15 -g socket repro &
trap 'kill $! 2>/dev/null || true; rm -f socket' EXIT
while kill -0 $! && [ ! -e socket ]; do sleep 0.1; done
lldb --batch repro \
  -o 'process connect unix-connect://socket' \
  -o 'breakpoint set --address main+38 --ignore-count 2' \
  -o continue \
  -o 'frame select 0' \
  -o 'frame variable e' \
  -o kill
