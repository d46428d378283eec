; IR as in LLVM's own tests: no main, and no debug info.
;
; RUN: exits 1 findings --debugify --target=x86_64 --passes=early-cse %s | FileCheck %s
; CHECK: wrong-value x86_64/instr-ref function=split variable=1 {{.*}} pass=early-cse
;
; RUN: findings --debugify --target=x86_64 --passes=early-cse --entry=split --args=91 %s \
; RUN:   | grep -F 'judged 2'
; RUN: exits 1 findings --debugify --target=x86_64 --passes=early-cse --entry=split --args=-91 %s \
; RUN:   | grep -F 'expected=4294967283 shown=613566743'
; RUN: exits 2 findings --debugify --entry=absent %s | grep -F 'does not define the function absent'
declare void @sink(i32)

define i32 @split(i32 %total) {
  %weeks = sdiv i32 %total, 7
  call void @sink(i32 0)
  call void @sink(i32 %total)
  ret i32 0
}
