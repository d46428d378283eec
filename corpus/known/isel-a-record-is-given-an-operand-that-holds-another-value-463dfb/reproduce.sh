# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
clang --target=armv7a-linux-gnueabihf -mthumb -g -O2 -mllvm -experimental-debug-variable-locations=true -c repro.c -o repro.o
clang --target=armv7a-linux-gnueabihf -static -fuse-ld=lld -Wl,-z,muldefs repro.o externals.c -lm -o repro -mthumb
rm -f socket
qemu-arm -cpu cortex-a15 -g socket repro &
trap 'kill $! 2>/dev/null || true; rm -f socket' EXIT
while kill -0 $! && [ ! -e socket ]; do sleep 0.1; done
lldb --batch repro \
  -o 'process connect unix-connect://socket' \
  -o 'breakpoint set --address main+22 --ignore-count 0' \
  -o continue \
  -o 'thread step-inst' \
  -o 'frame select 1' \
  -o 'frame variable a' \
  -o kill
