// What the interpreter refuses to run because it does not model it.
#include "tests/unit/oracles/Rules.h"

namespace locfuzz::oracles::rules {
namespace {

// clang-format off
const Rule Unmodelled[] = {
    {"attribute", "unsupported: .*attribute safestack.*", "safestack", "cold",
     "call void @f()\n"
     "%r = add i32 0, 0",
     "define void @f() $ { ret void }"},
    {"string attribute", "unsupported: .*\"new-promise\".*", "new-promise",
     "no-builtins",
     "call void @f()\n"
     "%r = add i32 0, 0",
     "define void @f() \"$\" { ret void }"},
    {"attribute at a call", "unsupported: .*\"new-promise\".*", "new-promise",
     "no-builtins",
     "call void @f() \"$\"\n"
     "%r = add i32 0, 0",
     "declare void @f()"},
    {"attribute of a declaration", "unsupported: .*\"new-promise\".*",
     "new-promise", "no-builtins",
     "call void @f()\n"
     "%r = add i32 0, 0",
     "declare void @f() \"$\""},
    {"speculatable", "unsupported: .*speculatable.*", "speculatable", "",
     "call void @f()\n"
     "%r = add i32 0, 0",
     "define void @f() $ { ret void }"},
    {"metadata", "unsupported: .*!invariant.group.*", "invariant.group",
     "nosanitize",
     "%r = load i32, ptr @g, !$ !{}",
     "@g = global i32 1"},
    {"metadata on a global", "unsupported: .*!absolute_symbol",
     "absolute_symbol", "annotation",
     "%r = add i32 0, 0",
     "@g = external global i8, !$ !{i64 0, i64 9}"},
    {"custom metadata", "unsupported: .*!mine.*", "mine", "srcloc",
     "%r = load i32, ptr @g, !$ !{}",
     "@g = global i32 1"},
    {"loop property", "unsupported: .*parallel_accesses.*", "parallel_accesses",
     "mustprogress",
     "br label %a, !llvm.loop !0\n"
     "a:\n"
     "%r = add i32 0, 0",
     "!0 = distinct !{!0, !{!\"llvm.loop.$\"}}"},
    {"operand bundle", "unsupported: .*\"deopt\".*", "[\"deopt\"()]", "",
     "call void @f() $\n"
     "%r = add i32 0, 0",
     "declare void @f()"},
    {"calling convention", "unsupported: .*calling convention.*", "ghccc",
     "fastcc",
     "call $ void @f()\n"
     "%r = add i32 0, 0",
     "define $ void @f() { ret void }"},
    {"address space", "unsupported: .*address space 256.*", "256", "0",
     "%r = load i32, ptr addrspace($) @g",
     "@g = addrspace($) global i32 1"},
    {"assembly at file scope", "unsupported: .*file scope", "f: ret", "",
     "%r = add i32 0, 0",
     "module asm \"$\""},
    {"redefined library function", "unsupported: .*strlen", "strlen", "length",
     "%r = add i32 0, 0",
     "define i64 @$(ptr %p) { ret i64 0 }"},
    {"available_externally variable", "unsupported: .*variable g",
     "available_externally", "",
     "%r = load i32, ptr @g",
     "@g = $ constant i32 1"},
};

const Rule StandIns[] = {
    {"nonnull", "unsupported: .*other than zero", "nonnull", "noalias",
     "call ptr @f()\n"
     "%r = add i32 0, 0",
     "declare $ ptr @f()"},
    {"dereferenceable", "unsupported: .*other than zero", "dereferenceable",
     "dereferenceable_or_null",
     "call $(4) ptr @f()\n"
     "%r = add i32 0, 0",
     "declare ptr @f()"},
    {"range", "unsupported: .*other than zero", "1", "0",
     "%r = call i32 @f()",
     "declare range(i32 $, 5) i32 @f()"},
    {"!range", "unsupported: .*other than zero", "1", "0",
     "%r = call i32 @f(), !range !{i32 $, i32 5}",
     "declare i32 @f()"},
    {"nofpclass", "unsupported: .*other than zero", "zero", "nan",
     "call float @f()\n"
     "%r = add i32 0, 0",
     "declare nofpclass($) float @f()"},
    {"returned", "unsupported: .*returned", "returned", "",
     "%r = call i32 @f(i32 1)",
     "declare i32 @f(i32 $)"},
    {"initializes", "unsupported: .*initializes", "initializes((0, 4))", "",
     "call void @f(ptr @g)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "declare void @f(ptr $)"},
    {"noreturn at a call", "unsupported: .*noreturn", "noreturn", "",
     "call void @f() $\n"
     "%r = add i32 0, 0",
     "declare void @f()"},
    {"pure at a call", "unsupported: .*memory effects", "memory(none)", "",
     "call void @f() $\n"
     "%r = add i32 0, 0",
     "declare void @f()"},
    {"support routine", "unsupported: .*__udivti3", "__udivti3", "__mine",
     "call i128 @$(i128 1, i128 1)\n"
     "%r = add i32 0, 0",
     "declare i128 @$(i128, i128)"},
    {"allocator", "unsupported: .*function f", "allockind(\"alloc\")", "",
     "call ptr @f(i64 1)\n"
     "%r = add i32 0, 0",
     "declare ptr @f(i64) allocsize(0) $"},
    {"calling convention", "unsupported: .*calling convention.*", "win64cc",
     "ccc",
     "call $ void @f()\n"
     "%r = add i32 0, 0",
     "declare $ void @f()"},
    {"argument register", "unsupported: .*nest", "nest", "",
     "call void @f(ptr $ null)\n"
     "%r = add i32 0, 0",
     "declare void @f(ptr $)"},
    {"wide result", "unsupported: .*result of type.*", "{i64, i64, i64}",
     "{i64, i64}",
     "call $ @f()\n"
     "%r = add i32 0, 0",
     "declare $ @f()"},
    {"sret is cleared", IsUndef, "", "sret(i32)",
     "%a = alloca [4 x i32], align 8\n"
     "call void @f(ptr $ %a)\n"
     "%r = load i32, ptr %a",
     "declare void @f(ptr $)"},
};
// clang-format on

TEST(Interpreter, Unmodelled) { check(Unmodelled); }
TEST(Interpreter, StandIns) { check(StandIns); }

TEST(Interpreter, OptimisedIRSkipsUnmodelled) {
  for (const Rule &R : Unmodelled)
    EXPECT_EQ(run(programOf(R, R.Breaks), {.AllowUnspecified = true}), Exact)
        << R.Name;
}

} // namespace
} // namespace locfuzz::oracles::rules
