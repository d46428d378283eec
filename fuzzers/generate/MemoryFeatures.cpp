// Features with structs, arrays, vectors and pointers.

#include "fuzzers/generate/Builder.h"

using namespace llvm;

namespace locfuzz::fuzzers {

static DataType structType(Builder &B, int Low, int High,
                           unsigned BitFieldChance = 0) {
  SmallVector<Field> Fields(B.Rng.between(Low, High));
  for (Field &F : Fields)
    F = B.Rng.percent(BitFieldChance)
            ? Field{B.Rng.pick({Scalar::I32, Scalar::U32}),
                    uint8_t(B.Rng.between(1, 20))}
            : Field{B.scalarType()};
  return DataType::structOf(Fields);
}

static void storePart(Builder &B, const Expr &Whole) {
  Expr Part = B.partOf(Whole);
  B.assign(Part, B.valueOf(Part.Ty));
}

static void escape(Builder &B, const Expr &Whole) {
  B.evaluate(callOpaque(Opaque::SinkPointer, {{Op::AddressOf, {Whole}}}));
}

/// Writes parts of \p Whole between calls. A second write can make the first
/// dead.
static void writeParts(Builder &B, const Expr &Whole) {
  Expr Part = B.partOf(Whole);
  B.assign(Part, B.valueOf(Part.Ty));
  B.observe();
  if (B.Rng.percent(40))
    B.assign(Part, B.valueOf(Part.Ty));
  if (!Whole.Ty.isVector() && !Whole.Ty.isPointer() && B.Rng.percent(35))
    escape(B, Whole);
  else
    B.sink(B.partOf(Whole));
}

static void structs(Builder &B) {
  writeParts(B, B.declare(structType(B, 2, 5)));
}

static void bitFields(Builder &B) {
  writeParts(B, B.declare(structType(B, 2, 6, 70)));
}

static void arrays(Builder &B) {
  unsigned Count = B.Rng.pick({2, 3, 4, 4, 8});
  writeParts(B, B.declare(DataType::arrayOf(B.scalarType(), Count)));
}

static void fills(Builder &B) {
  Scalar Element = B.integerType();
  int Count = B.Rng.pick({4, 8, 16, 32});
  DataType Ty = DataType::arrayOf(Element, Count);
  Expr Array = B.declare(Ty, {Op::List, {constant(0)}, 0, Ty});
  for (int Fills = B.Rng.between(1, 2); Fills--;) {
    Expr First{Op::Index, {Array, B.small(0, Count - 1)}};
    B.emit({Action::Fill, {First, B.small(0, 3), B.small(2, 2 * Count)}});
    B.observe();
  }
  storePart(B, Array);
  escape(B, Array);
}

static void vectors(Builder &B) {
  Scalar Lane = std::max(B.scalarType(), Scalar::I16);
  Expr Vector = B.declare(DataType::vectorOf(Lane));
  Op O = B.Rng.pick({Op::Add, Op::Sub, Op::Mul, Op::Xor, Op::And});
  writeParts(B, B.declare(Vector.Ty, {O, {Vector, B.valueOf(Vector.Ty)}}));
}

static void pointers(Builder &B) {
  DataType Ty = DataType::pointerTo(B.scalarType());
  Expr Other = B.valueOf(Ty);
  Expr Pointer = B.declare(Ty, {Op::AddressOf, {B.declare(Ty.Element)}});
  if (B.Rng.percent(50))
    B.emitIf(B.condition(), [&] { B.assign(Pointer, Other); });
  writeParts(B, Pointer);
}

static void escapedLocal(Builder &B) {
  Expr Local = B.variable();
  escape(B, Local);
  writeParts(B, Local);
}

static Inlining anyInlining(Builder &B) {
  return B.Rng.pick({Inlining::Default, Inlining::Never});
}

/// Calls a new routine that writes to its first parameter, of type \p Ty.
static void passAndWrite(Builder &B, const DataType &Ty) {
  Routine Callee{.Parameters = B.parameters(1, 2),
                 .Inline = anyInlining(B),
                 .IsStatic = B.Rng.percent(60)};
  Callee.Parameters[0].Ty = Ty;
  B.use(B.callTo(B.define(Callee, [&](Builder &Inner, const Routine &) {
    Expr Parameter{Op::Local, {}, 0, Ty};
    if (Inner.Rng.percent(50))
      Inner.sink(Inner.partOf(Parameter));
    if (Inner.Rng.percent(80))
      storePart(Inner, Parameter);
    if (!Ty.isPointer() || Inner.Rng.percent(40))
      Inner.observe();
  })));
  B.observe();
}

static void pointerArgument(Builder &B) {
  passAndWrite(B, DataType::pointerTo(B.scalarType()));
}

static void structArgument(Builder &B) {
  DataType Ty = structType(B, 3, 7);
  B.declare(Ty, B.Rng.percent(50) ? B.global(Ty) : B.valueOf(Ty));
  passAndWrite(B, Ty);
}

static void structResult(Builder &B) {
  DataType Ty = structType(B, 3, 7);
  Routine Callee = B.define({.Result = Ty,
                             .Parameters = B.parameters(1, 2),
                             .Inline = anyInlining(B),
                             .IsStatic = true},
                            [&](Builder &Inner, const Routine &) {
                              Inner.emit({Action::Return, {Inner.declare(Ty)}});
                            });
  Expr Kept = B.declare(Ty);
  Expr Fresh = B.declareHidden(Ty, B.callTo(Callee));
  B.observe();
  B.assign(Kept, Fresh);
  escape(B, Kept);
}

ArrayRef<Feature> memoryFeatures() {
  static constexpr Feature Table[] = {
      {"struct", 20, 5, structs},
      {"bit-field", 10, 5, bitFields},
      {"array", 15, 5, arrays},
      {"memset", 8, 4, fills},
      {"vector", 10, 5, vectors},
      {"pointer", 12, 4, pointers},
      {"escaped-local", 12, 4, escapedLocal},
      {"pointer-argument", 12, 4, pointerArgument},
      {"struct-argument", 10, 4, structArgument},
      {"struct-result", 10, 4, structResult},
  };
  return Table;
}

} // namespace locfuzz::fuzzers
