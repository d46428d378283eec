# Run with bash in this folder. LLVM_BIN is the folder of LLVM's tools.
set -e
PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH
clang --target=x86_64-linux-gnu -g -O2 -mllvm -experimental-debug-variable-locations=true -c repro.c -o repro.o
clang --target=x86_64-linux-gnu -static -fuse-ld=lld -Wl,-z,muldefs repro.o externals.c -lm -o repro
lldb --batch repro \
  -o 'process launch --stop-at-entry' \
  -o 'breakpoint set --address spread+38 --ignore-count 0' \
  -o continue \
  -o 'thread step-inst' \
  -o 'frame select 1' \
  -o 'frame variable wide' \
  -o kill
