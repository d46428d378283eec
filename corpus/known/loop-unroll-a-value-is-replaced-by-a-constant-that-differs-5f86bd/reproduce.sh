# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
clang --target=aarch64-linux-gnu -g -O2 -mllvm -experimental-debug-variable-locations=true -c repro.c -o repro.o
clang --target=aarch64-linux-gnu -static -fuse-ld=lld -Wl,-z,muldefs repro.o externals.c -lm -o repro
rm -f socket
qemu-aarch64 -cpu cortex-a57 -g socket repro &
trap 'kill $! 2>/dev/null || true; rm -f socket' EXIT
while kill -0 $! && [ ! -e socket ]; do sleep 0.1; done
lldb --batch repro \
  -o 'process connect unix-connect://socket' \
  -o 'breakpoint set --address f0+40 --ignore-count 0' \
  -o continue \
  -o 'thread step-inst' \
  -o 'frame select 1' \
  -o 'frame variable d' \
  -o kill
