// What attributes, metadata and assumptions promise about values and calls.
#include "tests/unit/oracles/Rules.h"

namespace locfuzz::oracles::rules {
namespace {

// clang-format off
const Rule ValueAttributes[] = {
    {"range on a parameter", IsPoison, "10", "9",
     "%r = call i32 @f(i32 $)",
     "define i32 @f(i32 range(i32 0, 10) %x) { ret i32 %x }"},
    {"range at a call", IsPoison, "10", "9",
     "%r = call i32 @f(i32 range(i32 0, 10) $)",
     "define i32 @f(i32 %x) { ret i32 %x }"},
    {"range on a result", IsPoison, "10", "9",
     "%r = call i32 @f()",
     "define range(i32 0, 10) i32 @f() { ret i32 $ }"},
    {"range on a call's result", IsPoison, "4", "5",
     "%r = call range(i32 0, $) i32 @llvm.ctpop.i32(i32 15)"},
    {"range on an intrinsic's argument", IsPoison, "10", "9",
     "%r = call i32 @llvm.ctpop.i32(i32 range(i32 0, 10) $)"},
    {"range with noundef", "undefined-.*range", "10", "9",
     "call void @f(i32 $)\n"
     "%r = add i32 0, 0",
     "declare void @f(i32 noundef range(i32 0, 10))"},
    {"noundef", "undefined-.*uninitialised value", "undef", "1",
     "%r = call noundef i32 @f()",
     "define i32 @f() { ret i32 $ }"},
    {"nofpclass", IsPoison, "-1.0", "1.0",
     "%f = call float @f(float $)\n"
     "%r = bitcast float %f to i32",
     "define float @f(float nofpclass(nnorm) %x) { ret float %x }"},
    {"nonnull", IsPoison, "null", "@g",
     "%p = call nonnull ptr @f()\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32",
     "@g = global i32 1\n"
     "define ptr @f() { ret ptr $ }"},
    {"align", IsPoison, "2", "4",
     "%a = alloca [4 x i32], align 8\n"
     "%q = getelementptr i8, ptr %a, i64 $\n"
     "%p = call align 4 ptr @f(ptr %q)\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32",
     "define ptr @f(ptr %p) { ret ptr %p }"},
    {"align by chance", "unspecified-.*argument.*", "16", "8",
     "%a = alloca [4 x i32], align 8\n"
     "call void @f(ptr noundef align $ %a)\n"
     "%r = add i32 0, 0",
     "declare void @f(ptr)"},
    {"dereferenceable", "undefined-.*dereferenceable", "5", "4",
     "call void @f(ptr dereferenceable($) @g)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "declare void @f(ptr)"},
    {"dereferenceable_or_null", "undefined-.*dereferenceable", "@g", "null",
     "call void @f(ptr dereferenceable_or_null(5) $)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "declare void @f(ptr)"},
    {"returned", "undefined-.*returned", "2", "1",
     "%r = call i32 @f(i32 1)",
     "define i32 @f(i32 returned %x) { ret i32 $ }"},
    {"extension", "undefined-.*another type", "signext", "zeroext",
     "call void @f(i8 $ -1)\n"
     "%r = add i32 0, 0",
     "define void @f(i8 zeroext %x) { ret void }"},
};

const Rule MetadataAndAssumptions[] = {
    {"!range with a gap", IsPoison, "3", "5",
     "%r = load i32, ptr @g, !range !{i32 0, i32 2, i32 5, i32 7}",
     "@g = global i32 $"},
    {"!range on a call", IsPoison, "2", "1",
     "%r = call i32 @f(), !range !{i32 0, i32 2}",
     "define i32 @f() { ret i32 $ }"},
    {"!nonnull", IsPoison, "null", "@g",
     "%p = load ptr, ptr @p, !nonnull !{}\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32",
     "@p = global ptr $\n"
     "@g = global i32 1"},
    {"!align", IsPoison, "getelementptr (i8, ptr @g, i64 1)", "@g",
     "%p = load ptr, ptr @p, !align !{i64 2}\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32",
     "@p = global ptr $\n"
     "@g = global i32 1"},
    {"!dereferenceable", "undefined-.*dereferenceable", "null", "@g",
     "%p = load ptr, ptr @p, !dereferenceable !{i64 4}\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32",
     "@p = global ptr $\n"
     "@g = global i32 1"},
    {"!noundef", "undefined-.*uninitialised value", "undef", "1",
     "%r = load i32, ptr @g, !noundef !{}",
     "@g = global i32 $"},
    {"assume", "undefined-.*is false", "false", "true",
     "call void @llvm.assume(i1 $)\n"
     "%r = add i32 0, 0"},
    {"assume nonnull", "undefined-.*nonnull", "null", "@g",
     "call void @llvm.assume(i1 true) [\"nonnull\"(ptr $)]\n"
     "%r = add i32 0, 0",
     "@g = global i32 1"},
    {"assume align", "undefined-.*align", "1", "2",
     "%p = getelementptr i8, ptr @g, i64 2\n"
     "call void @llvm.assume(i1 true) [\"align\"(ptr %p, i64 4, i64 $)]\n"
     "%r = add i32 0, 0",
     "@g = global i32 1"},
    {"assume dereferenceable", "undefined-.*dereferenceable", "5", "4",
     "call void @llvm.assume(i1 true) [\"dereferenceable\"(ptr @g, i64 $)]\n"
     "%r = add i32 0, 0",
     "@g = global i32 1"},
    {"assume separate storage", "undefined-.*separate storage.*", "@g", "@h",
     "call void @llvm.assume(i1 true) [\"separate_storage\"(ptr @g, ptr "
     "$)]\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "@h = global i32 2"},
};
// clang-format on

TEST(Interpreter, ValueAttributes) { check(ValueAttributes); }
TEST(Interpreter, MetadataAndAssumptions) { check(MetadataAndAssumptions); }

} // namespace
} // namespace locfuzz::oracles::rules
