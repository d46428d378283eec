// The interpreter's rules for addresses and for accesses to memory.
#include "tests/unit/oracles/Rules.h"

namespace locfuzz::oracles::rules {
namespace {

// clang-format off
const Rule Addresses[] = {
    {"inbounds", IsPoison, "5", "4",
     "%a = alloca [4 x i32], align 8\n"
     "%p = getelementptr inbounds i32, ptr %a, i64 $\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32"},
    {"inbounds part way", IsPoison, "2, i64 -7", "1, i64 -3",
     "%a = alloca [4 x i32], align 8\n"
     "%p = getelementptr inbounds [4 x i32], ptr %a, i64 $\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32"},
    {"inbounds constant", IsPoison, "20", "1",
     "%p = freeze ptr null\n"
     "%c = icmp eq ptr getelementptr inbounds (i32, ptr @g, i64 $), %p\n"
     "%r = zext i1 %c to i32",
     "@g = global i32 1"},
    {"nuw", IsPoison, "-1", "1",
     "%a = alloca [4 x i32], align 8\n"
     "%q = getelementptr i8, ptr %a, i64 8\n"
     "%p = getelementptr nuw i8, ptr %q, i64 $\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32"},
    {"nusw", IsPoison, "4611686018427387904", "1",
     "%a = alloca [4 x i32], align 8\n"
     "%p = getelementptr nusw i32, ptr %a, i64 $\n"
     "%c = icmp eq ptr %p, null\n"
     "%r = zext i1 %c to i32"},
    {"into another object", "undefined-.*out of bounds", "64", "0",
     "%p = getelementptr i8, ptr @g, i64 $\n"
     "%r = load i32, ptr %p",
     "@g = global i32 1\n"
     "@h = global i32 2"},
    {"out and back", "undefined-.*out of bounds", "-936", "-1000",
     "%q = getelementptr i8, ptr @g, i64 1000\n"
     "%p = getelementptr i8, ptr %q, i64 $\n"
     "%r = load i32, ptr %p",
     "@g = global i32 1\n"
     "@h = global i32 2"},
    {"low bits", IsUnspecified, "15", "7",
     "%a = alloca [4 x i32], align 8\n"
     "%i = ptrtoint ptr %a to i64\n"
     "%v = and i64 %i, $\n"
     "%r = trunc i64 %v to i32"},
    {"remainder", IsUnspecified, "3", "4",
     "%a = alloca [4 x i32], align 8\n"
     "%i = ptrtoint ptr %a to i64\n"
     "%v = urem i64 %i, $\n"
     "%r = trunc i64 %v to i32"},
    {"ptrmask", IsUnspecified, "-16", "-8",
     "%a = alloca [4 x i32], align 8\n"
     "%q = getelementptr i8, ptr %a, i64 7\n"
     "%p = call ptr @llvm.ptrmask.p0.i64(ptr %q, i64 $)\n"
     "%c = icmp eq ptr %p, %a\n"
     "%r = zext i1 %c to i32"},
    {"difference", IsUnspecified, "@g", "%a",
     "%a = alloca [4 x i32], align 8\n"
     "%i = ptrtoint ptr %a to i64\n"
     "%j = ptrtoint ptr $ to i64\n"
     "%v = sub i64 %i, %j\n"
     "%r = trunc i64 %v to i32",
     "@g = global i32 1"},
    {"part of an address", IsUnspecified, "i8", "i64",
     "%v = load $, ptr @p\n"
     "%c = icmp eq $ %v, 0\n"
     "%r = zext i1 %c to i32",
     "@g = global i32 1\n"
     "@p = global ptr @g"},
    {"order of objects", IsUnspecified, "ult", "eq",
     "%a = alloca [4 x i32], align 8\n"
     "%c = icmp $ ptr %a, @g\n"
     "%r = zext i1 %c to i32",
     "@g = global i32 1"},
    {"end of an object", IsUnspecified, "4", "3",
     "%a = alloca [4 x i32], align 8\n"
     "%p = getelementptr i32, ptr %a, i64 $\n"
     "%c = icmp eq ptr %p, @g\n"
     "%r = zext i1 %c to i32",
     "@g = global i32 1"},
    {"empty object", IsUnspecified, "0", "1",
     "%a = alloca [$ x i8]\n"
     "%b = alloca i8\n"
     "%c = icmp eq ptr %a, %b\n"
     "%r = zext i1 %c to i32"},
    {"shared stack slot", IsUnspecified, "end", "start",
     "%a = alloca i8\n"
     "%b = alloca i8\n"
     "call void @llvm.lifetime.$.p0(ptr %a)\n"
     "%c = icmp eq ptr %a, %b\n"
     "%r = zext i1 %c to i32"},
    {"mergeable constants", IsUnspecified, "unnamed_addr", "",
     "%c = icmp eq ptr @a, @b\n"
     "%r = zext i1 %c to i32",
     "@a = private $ constant i32 7\n"
     "@b = private constant i32 7"},
    {"different constants", IsUnspecified, "7", "8",
     "%c = icmp eq ptr @a, @b\n"
     "%r = zext i1 %c to i32",
     "@a = private unnamed_addr constant i32 7\n"
     "@b = private unnamed_addr constant i32 $"},
    {"mergeable functions", IsUnspecified, "unnamed_addr", "",
     "%c = icmp eq ptr @a, @b\n"
     "%r = zext i1 %c to i32",
     "define void @a() $ { ret void }\n"
     "define void @b() { ret void }"},
};

const Rule Accesses[] = {
    {"null", "undefined-.*null pointer", "null", "@g",
     "%r = load i32, ptr $",
     "@g = global i32 1"},
    {"too wide", "undefined-.*out of bounds", "i64", "i32",
     "store $ 0, ptr @g, align 4\n"
     "%r = add i32 0, 0",
     "@g = global i32 1"},
    {"misaligned", "undefined-.*misaligned access", "4", "2",
     "%a = alloca [4 x i32], align 8\n"
     "%p = getelementptr i8, ptr %a, i64 2\n"
     "store i32 0, ptr %p, align $\n"
     "%r = add i32 0, 0"},
    {"aligned by chance", "unspecified-.*alignment.*", "16", "8",
     "%a = alloca [4 x i32], align 8\n"
     "store <4 x i32> zeroinitializer, ptr %a, align $\n"
     "%r = add i32 0, 0"},
    {"constant", "undefined-.*to a constant", "constant", "global",
     "store i32 0, ptr @g\n"
     "%r = add i32 0, 0",
     "@g = $ i32 1"},
    {"lifetime", "undefined-.*lifetime", "end", "start",
     "%a = alloca [4 x i32], align 8\n"
     "call void @llvm.lifetime.$.p0(ptr %a)\n"
     "store i32 0, ptr %a\n"
     "%r = add i32 0, 0"},
    {"uninitialised", IsUndef, "i16", "i32",
     "%a = alloca [4 x i32], align 8\n"
     "store $ 0, ptr %a\n"
     "%r = load i32, ptr %a"},
    {"padding", IsUndef, "{i8, i16}", "{i16, i16}",
     "%a = alloca [4 x i32], align 8\n"
     "store i32 0, ptr %a\n"
     "store $ zeroinitializer, ptr %a\n"
     "%r = load i32, ptr %a"},
    {"bits above an i1", IsUndef, "2", "1",
     "%a = alloca [4 x i32], align 8\n"
     "store i8 $, ptr %a\n"
     "%c = load i1, ptr %a\n"
     "%r = zext i1 %c to i32"},
    {"overlapping copy", "undefined-.*overlapping memory", "memcpy", "memmove",
     "%a = alloca [4 x i32], align 8\n"
     "%p = getelementptr i8, ptr %a, i64 2\n"
     "call void @llvm.$.p0.p0.i64(ptr %a, ptr %p, i64 4, i1 false)\n"
     "%r = add i32 0, 0"},
    {"overlapping library copy", "undefined-.*overlapping memory", "memcpy",
     "memmove",
     "%a = alloca [4 x i32], align 8\n"
     "%p = getelementptr i8, ptr %a, i64 2\n"
     "call ptr @$(ptr %a, ptr %p, i64 4)\n"
     "%r = add i32 0, 0",
     "declare ptr @$(ptr, ptr, i64)"},
    {"memcmp past the end", "undefined-.*out of bounds", "8", "4",
     "%v = call i32 @memcmp(ptr @g, ptr @h, i64 $)\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "@h = global i32 2\n"
     "declare i32 @memcmp(ptr, ptr, i64)"},
    {"sign of bcmp", IsUnspecified, "bcmp", "memcmp",
     "%v = call i32 @$(ptr @g, ptr @h, i64 4)\n"
     "%c = icmp slt i32 %v, 0\n"
     "%r = zext i1 %c to i32",
     "@g = global i32 1\n"
     "@h = global i32 2\n"
     "declare i32 @$(ptr, ptr, i64)"},
    {"tbaa", IsPoison, "!2", "!1",
     "store i32 0, ptr @g, !tbaa !{$, $, i64 0}\n"
     "%r = load i32, ptr @g, !tbaa !{!1, !1, i64 0}",
     "@g = global i32 1\n"
     "!0 = !{!\"root\"}\n"
     "!1 = !{!\"int\", !0, i64 0}\n"
     "!2 = !{!\"float\", !0, i64 0}"},
    {"tbaa of two stores", "undefined-.*strict aliasing", "!2", "!1",
     "store i32 0, ptr @g, !tbaa !{$, $, i64 0}\n"
     "store i32 1, ptr @g, !tbaa !{!1, !1, i64 0}\n"
     "%r = add i32 0, 0",
     "@g = global i32 1\n"
     "!0 = !{!\"root\"}\n"
     "!1 = !{!\"int\", !0, i64 0}\n"
     "!2 = !{!\"float\", !0, i64 0}"},
    {"tbaa path", IsPoison, "!4", "!3",
     "store i32 0, ptr @g, !tbaa !{$, !1, i64 0}\n"
     "%r = load i32, ptr @g, !tbaa !{!3, !1, i64 0}",
     "@g = global i32 1\n"
     "!0 = !{!\"root\"}\n"
     "!1 = !{!\"int\", !0, i64 0}\n"
     "!2 = !{!\"float\", !0, i64 0}\n"
     "!3 = !{!\"a\", !1, i64 0}\n"
     "!4 = !{!\"b\", !1, i64 0}"},
    {"invariant.load", "undefined-.*never changes", "@g", "@h",
     "%r = load i32, ptr @g, !invariant.load !{}\n"
     "store i32 0, ptr $",
     "@g = global i32 1\n"
     "@h = global i32 2"},
    {"alias scopes", "undefined-.*!noalias.*", "@g", "@h",
     "store i32 0, ptr $, !alias.scope !{!1}\n"
     "%r = load i32, ptr @g, !noalias !{!1}",
     "@g = global i32 1\n"
     "@h = global i32 2\n"
     "!0 = distinct !{!0}\n"
     "!1 = distinct !{!1, !0}"},
    {"new instance of a scope", "undefined-.*!noalias.*", "!2", "!1",
     "store i32 0, ptr @g, !alias.scope !{!1}\n"
     "call void @llvm.experimental.noalias.scope.decl(metadata !{$})\n"
     "%r = call i32 @f(), !noalias !{!1}",
     "@g = global i32 1\n"
     "define i32 @f() { %v = load i32, ptr @g\n"
     "ret i32 %v }\n"
     "!0 = distinct !{!0}\n"
     "!1 = distinct !{!1, !0}\n"
     "!2 = distinct !{!2, !0}"},
};
// clang-format on

TEST(Interpreter, Addresses) { check(Addresses); }
TEST(Interpreter, Accesses) { check(Accesses); }

} // namespace
} // namespace locfuzz::oracles::rules
