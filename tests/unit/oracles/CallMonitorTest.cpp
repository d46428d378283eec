// What attributes promise about all that happens during a call.
#include "tests/unit/oracles/Rules.h"

namespace locfuzz::oracles::rules {
namespace {

// clang-format off
const Rule CallPromises[] = {
    {"noalias", "undefined-.*restrict", "@g", "@h",
     "%r = call i32 @f(ptr @g, ptr $)",
     "@g = global i32 1\n"
     "@h = global i32 2\n"
     "define i32 @f(ptr noalias %p, ptr %q) {\n"
     "store i32 0, ptr %p\n"
     "%v = load i32, ptr %q\n"
     "ret i32 %v }"},
    {"noalias with reads alone", "undefined-.*restrict", "store i32 0,",
     "load i32,",
     "%r = call i32 @f(ptr @g)",
     "@g = global i32 1\n"
     "define i32 @f(ptr noalias %p) {\n"
     "%v = load i32, ptr @g\n"
     "$ ptr %p\n"
     "ret i32 %v }"},
    {"noalias through memory", "undefined-.*restrict", "@g", "%p",
     "%r = call i32 @f(ptr @g)",
     "@g = global i32 1\n"
     "define i32 @f(ptr noalias %p) {\n"
     "%slot = alloca ptr\n"
     "store ptr $, ptr %slot\n"
     "%q = load ptr, ptr %slot\n"
     "call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 4, i1 false)\n"
     "%v = load i32, ptr %p\n"
     "ret i32 %v }"},
    {"readonly", "undefined-.*readonly.*", "readonly", "writeonly",
     "call void @f(ptr @g)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "define void @f(ptr $ %p) {\n"
     "call void @set(ptr %p)\n"
     "ret void }\n"
     "define void @set(ptr %p) {\n"
     "store i32 0, ptr %p\n"
     "ret void }"},
    {"writeonly", "undefined-.*writeonly.*", "writeonly", "readonly",
     "%r = call i32 @f(ptr $ @g)",
     "@g = global i32 1\n"
     "define i32 @f(ptr %p) {\n"
     "%v = load i32, ptr %p\n"
     "ret i32 %v }"},
    {"memory(none)", "undefined-.*memory effects", "global", "constant",
     "%r = call i32 @f()",
     "@g = $ i32 1\n"
     "define i32 @f() memory(none) {\n"
     "%v = load i32, ptr @g\n"
     "ret i32 %v }"},
    {"memory(argmem)", "undefined-.*memory effects", "@g", "%p",
     "call void @f(ptr @g)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "define void @f(ptr %p) memory(argmem: write) {\n"
     "store i32 0, ptr $\n"
     "ret void }"},
    {"opaque call in a pure function", "undefined-.*memory effects", "read",
     "readwrite",
     "call void @f()\n"
     "%r = add i32 0, 0",
     "declare void @sink()\n"
     "define void @f() memory($) {\n"
     "call void @sink()\n"
     "ret void }"},
    {"captures", "undefined-.*captured.*", "none", "provenance",
     "call void @f(ptr @g)\n"
     "%p = load ptr, ptr @kept\n"
     "%r = load i32, ptr %p",
     "@g = global i32 1\n"
     "@kept = global ptr null\n"
     "define void @f(ptr captures($) %p) {\n"
     "store ptr %p, ptr @kept\n"
     "ret void }"},
    {"captures by the result", "undefined-.*captured.*", "none",
     "ret: address, provenance",
     "%p = call ptr @f(ptr @g)\n"
     "%r = load i32, ptr %p",
     "@g = global i32 1\n"
     "define ptr @f(ptr captures($) %p) {\n"
     "ret ptr %p }"},
    {"read before initializes", "undefined-.*initializes", "%p", "@g",
     "%r = call i32 @f(ptr @g)",
     "@g = global i32 1\n"
     "define i32 @f(ptr initializes((0, 4)) %p) {\n"
     "%v = load i32, ptr $\n"
     "store i32 0, ptr %p\n"
     "ret i32 %v }"},
    {"initializes in part", "undefined-.*initializes", "i16", "i32",
     "call void @f(ptr @g)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "define void @f(ptr initializes((0, 4)) %p) {\n"
     "store $ 0, ptr %p\n"
     "ret void }"},
    {"dead_on_return", IsUndef, "dead_on_return", "",
     "call void @f(ptr @g)\n"
     "%r = load i32, ptr @g",
     "@g = global i32 1\n"
     "define void @f(ptr $ %p) {\n"
     "store i32 0, ptr %p\n"
     "ret void }"},
    {"writable", "undefined-.*writable", "constant", "global",
     "call void @f(ptr @g)\n"
     "%r = add i32 0, 0",
     "@g = $ i32 1\n"
     "define void @f(ptr writable %p) { ret void }"},
    {"tail call", "undefined-.*tail call.*", "%a", "@g",
     "%a = alloca [4 x i32], align 8\n"
     "tail call void @f(ptr $)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "define void @f(ptr %p) {\n"
     "store i32 0, ptr %p\n"
     "ret void }"},
    {"nofree", "undefined-.*nofree", "nofree", "",
     "%p = call ptr @malloc(i64 1)\n"
     "call void @f(ptr %p)\n"
     "%r = add i32 0, 0",
     "declare ptr @malloc(i64)\n"
     "declare void @free(ptr)\n"
     "define void @f(ptr %p) $ {\n"
     "call void @free(ptr %p)\n"
     "ret void }"},
    {"willreturn", "undefined-.*willreturn", "willreturn", "",
     "call void @f()\n"
     "%r = add i32 0, 0",
     "declare void @exit(i32)\n"
     "define void @f() $ {\n"
     "call void @exit(i32 0)\n"
     "ret void }"},
    {"noreturn", "undefined-.*noreturn.*", "noreturn", "",
     "call void @f()\n"
     "%r = add i32 0, 0",
     "define void @f() $ { ret void }"},
    {"norecurse", "undefined-.*norecurse", "true", "false",
     "call void @f(i1 $)\n"
     "%r = add i32 0, 0",
     "define void @f(i1 %c) norecurse {\n"
     "br i1 %c, label %a, label %b\n"
     "a:\n"
     "call void @f(i1 false)\n"
     "ret void\n"
     "b:\n"
     "ret void }"},
    {"noalias result", "unsupported: .*new heap block", "@g", "%p",
     "call ptr @f()\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "declare ptr @malloc(i64)\n"
     "define noalias ptr @f() {\n"
     "%p = call ptr @malloc(i64 1)\n"
     "ret ptr $ }"},
    {"allocsize", "undefined-.*allocsize", "5", "4",
     "call ptr @f(i64 $)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "define ptr @f(i64 %n) allocsize(0) { ret ptr @g }"},
};
// clang-format on

TEST(Interpreter, CallPromises) { check(CallPromises); }

TEST(Interpreter, OptimisedIRSkipsCallPromises) {
  for (const Rule &R : CallPromises)
    EXPECT_EQ(run(programOf(R, R.Breaks), {.AllowUnspecified = true}), Exact)
        << R.Name;
}

} // namespace
} // namespace locfuzz::oracles::rules
