// Poison, undefined behaviour and free choices in instructions and intrinsics.
#include "tests/unit/oracles/Rules.h"

namespace locfuzz::oracles::rules {
namespace {

// clang-format off
const Rule Integers[] = {
    {"add nsw", IsPoison, "1", "0",
     "%r = add nsw i32 2147483647, $"},
    {"add nuw", IsPoison, "1", "0",
     "%r = add nuw i32 -1, $"},
    {"sub nsw", IsPoison, "1", "0",
     "%r = sub nsw i32 -2147483648, $"},
    {"sub nuw", IsPoison, "2", "1",
     "%r = sub nuw i32 1, $"},
    {"mul nsw", IsPoison, "32768", "32767",
     "%r = mul nsw i32 65536, $"},
    {"mul nuw", IsPoison, "65536", "65535",
     "%r = mul nuw i32 65536, $"},
    {"shl nsw", IsPoison, "31", "30",
     "%r = shl nsw i32 1, $"},
    {"shl nuw", IsPoison, "31", "30",
     "%r = shl nuw i32 2, $"},
    {"shift amount", IsPoison, "32", "31",
     "%r = lshr i32 1, $"},
    {"ashr exact", IsPoison, "2", "1",
     "%r = ashr exact i32 6, $"},
    {"udiv exact", IsPoison, "4", "3",
     "%r = udiv exact i32 6, $"},
    {"or disjoint", IsPoison, "3", "1",
     "%r = or disjoint i32 6, $"},
    {"zext nneg", IsPoison, "-1", "1",
     "%r = zext nneg i8 $ to i32"},
    {"trunc nuw", IsPoison, "-1", "1",
     "%r = trunc nuw i64 $ to i32"},
    {"trunc nsw", IsPoison, "2147483648", "-1",
     "%r = trunc nsw i64 $ to i32"},
    {"icmp samesign", IsPoison, "-1", "2",
     "%c = icmp samesign ult i32 1, $\n"
     "%r = zext i1 %c to i32"},
    {"division by zero", "undefined-.*by zero", "0", "1",
     "%r = urem i32 1, $"},
    {"division overflow", "undefined-.*overflow", "-1", "1",
     "%r = sdiv i32 -2147483648, $"},
    {"poison divided by -1", "undefined-.*poison", "-1", "2",
     "%q = sdiv i32 poison, $\n"
     "%r = add i32 0, 0"},
    {"unspecified divisor", "unspecified-.*divisor.*", "poison", "0",
     "%f = freeze i32 $\n"
     "%d = add i32 %f, 1\n"
     "%r = udiv i32 1, %d"},
    {"freeze", IsUnspecified, "poison", "1",
     "%r = freeze i32 $"},
    {"select", IsPoison, "true", "false",
     "%r = select i1 $, i32 poison, i32 1"},
    {"masked undef", IsUndef, "1", "0",
     "%r = and i32 undef, $"},
    {"lane index", IsPoison, "2", "1",
     "%r = extractelement <2 x i32> zeroinitializer, i32 $"},
    {"undef that may overflow", IsUndef, "nsw", "",
     "%u = and i32 undef, 2\n"
     "%s = add $ i32 %u, 2147483646\n"
     "%r = and i32 %s, 1"},
    {"branch on poison", "undefined-.*poison", "poison", "true",
     "br i1 $, label %a, label %a\n"
     "a:\n"
     "%r = add i32 0, 0"},
    {"switch on undef", "undefined-.*uninitialised value", "undef", "1",
     "switch i32 $, label %a []\n"
     "a:\n"
     "%r = add i32 0, 0"},
    {"unreachable", "undefined-.*unreachable.*", "true", "false",
     "br i1 $, label %a, label %b\n"
     "a:\n"
     "unreachable\n"
     "b:\n"
     "%r = add i32 0, 0"},
    {"ctlz of zero", IsPoison, "true", "false",
     "%r = call i32 @llvm.ctlz.i32(i32 0, i1 $)"},
    {"abs of the minimum", IsPoison, "true", "false",
     "%r = call i32 @llvm.abs.i32(i32 -2147483648, i1 $)"},
    {"intrinsic of poison", IsPoison, "poison", "1",
     "%r = call i32 @llvm.fshl.i32(i32 1, i32 $, i32 0)"},
};

const Rule Floats[] = {
    {"fptosi", IsPoison, "3.0e9", "2.0e9",
     "%r = fptosi double $ to i32"},
    {"uitofp nneg", IsPoison, "-1", "1",
     "%f = uitofp nneg i32 $ to float\n"
     "%r = bitcast float %f to i32"},
    {"bits of a NaN", IsUnspecified, "0.0", "1.0",
     "%f = fdiv float 0.0, $\n"
     "%r = bitcast float %f to i32"},
    {"comparison of a NaN", IsUnspecified, "arcp", "",
     "%f = fdiv $ float 0.0, 0.0\n"
     "%g = fadd float %f, 1.0\n"
     "%c = fcmp uno float %g, 0.0\n"
     "%r = zext i1 %c to i32"},
    {"nnan result", IsPoison, "0.0", "1.0",
     "%f = fdiv nnan float 0.0, $\n"
     "%r = bitcast float %f to i32"},
    {"nnan operand", IsPoison, "0x7FF8000000000000", "1.0",
     "%c = fcmp nnan olt float $, 0.0\n"
     "%r = zext i1 %c to i32"},
    {"ninf operand", IsPoison, "0x7FF0000000000000", "1.0",
     "%f = fdiv ninf float 1.0, $\n"
     "%r = bitcast float %f to i32"},
    {"nnan select", IsPoison, "true", "false",
     "%f = select nnan i1 $, float 0x7FF8000000000000, float 1.0\n"
     "%r = bitcast float %f to i32"},
    {"nsz phi", IsUnspecified, "nsz", "",
     "br label %a\n"
     "a:\n"
     "%f = phi $ float [0.0, %0]\n"
     "%r = bitcast float %f to i32"},
    {"nnan call", IsPoison, "0x7FF8000000000000", "1.0",
     "%f = call nnan float @f()\n"
     "%r = bitcast float %f to i32",
     "define float @f() { ret float $ }"},
    {"reassoc", IsUnspecified, "reassoc", "",
     "%f = fadd $ float 1.0, 2.0\n"
     "%r = bitcast float %f to i32"},
    {"fpmath", IsUnspecified, ", !fpmath !{float 2.5}", "",
     "%f = fdiv float 1.0, 3.0 $\n"
     "%r = bitcast float %f to i32"},
    {"denormal result", IsUnspecified, "preserve-sign", "ieee",
     "%f = call float @f()\n"
     "%r = bitcast float %f to i32",
     "define float @f() \"denormal-fp-math\"=\"$\" {\n"
     "%f = fmul float 0x3810000000000000, 0.5\n"
     "ret float %f }"},
    {"denormal operand", IsUnspecified, "0x36A0000000000000", "1.0",
     "%c = call i1 @f()\n"
     "%r = zext i1 %c to i32",
     "define i1 @f() \"denormal-fp-math-f32\"=\"ieee,dynamic\" {\n"
     "%c = fcmp oeq float $, 0.0\n"
     "ret i1 %c }"},
    {"no-nans-fp-math", IsPoison, "true", "false",
     "%c = call i1 @f()\n"
     "%r = zext i1 %c to i32",
     "define i1 @f() \"no-nans-fp-math\"=\"$\" {\n"
     "%c = fcmp uno float 0x7FF8000000000000, 0.0\n"
     "ret i1 %c }"},
    {"vectorise hint", IsUnspecified, "vectorize.enable", "distribute.enable",
     "br label %a\n"
     "a:\n"
     "%f = fadd float 1.0, 2.0\n"
     "br i1 false, label %a, label %b, !llvm.loop !0\n"
     "b:\n"
     "%r = bitcast float %f to i32",
     "!0 = distinct !{!0, !{!\"llvm.loop.$\", i1 true}}"},
    {"fmuladd", IsUnspecified, "0x3FF0000020000000", "2.0",
     "%f = call float @llvm.fmuladd.f32(float $, float $, float "
     "0xBFF0000040000000)\n"
     "%r = bitcast float %f to i32"},
    {"minnum of zeros", IsUnspecified, "-0.0", "-1.0",
     "%f = call float @llvm.minnum.f32(float 0.0, float $)\n"
     "%r = bitcast float %f to i32"},
    {"approximate intrinsic", IsUnspecified, "sin", "sqrt",
     "%f = call float @llvm.$.f32(float 2.0)\n"
     "%r = bitcast float %f to i32"},
    {"approximate function", IsUnspecified, "cbrtf", "sqrtf",
     "%f = call float @$(float 2.0)\n"
     "%r = bitcast float %f to i32",
     "declare float @$(float)"},
    {"complex division", IsUnspecified, "3.0", "2.0",
     "%z = call <2 x float> @__divsc3(float 8.0, float 4.0, float $, "
     "float 0.0)\n"
     "%f = extractelement <2 x float> %z, i32 1\n"
     "%r = bitcast float %f to i32",
     "declare <2 x float> @__divsc3(float, float, float, float)"},
    {"fmax of zeros", IsUnspecified, "-0.0", "0.0",
     "%f = call float @fmaxf(float 0.0, float $)\n"
     "%r = bitcast float %f to i32",
     "declare float @fmaxf(float, float)"},
};
// clang-format on

TEST(Interpreter, Integers) { check(Integers); }
TEST(Interpreter, Floats) { check(Floats); }

} // namespace
} // namespace locfuzz::oracles::rules
