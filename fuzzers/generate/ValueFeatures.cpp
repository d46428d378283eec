// Features in straight-line code: values that are live, dead or partly dead.

#include "fuzzers/generate/Builder.h"

using namespace llvm;

namespace locfuzz::fuzzers {

static void newLocal(Builder &B) { B.declare(B.scalarType()); }

static void assignment(Builder &B) {
  std::optional<Expr> Whole =
      B.findLocal([](const DataType &) { return true; }, /*ToWrite=*/true);
  Expr Place = B.partOf(Whole ? *Whole : B.variable());
  if (B.Rng.percent(50))
    return B.assign(Place, B.valueOf(Place.Ty));
  Op O = B.Rng.pick({Op::Add, Op::Add, Op::Sub, Op::Mul, Op::Xor, Op::Or});
  B.update(Place, O, B.Rng.percent(40) ? B.small(1, 9) : B.expression());
}

static void opaqueCall(Builder &B) { B.observe(); }

/// Declares a local that only its feature uses, of the type of its initialiser.
static Expr temporary(Builder &B, Expr Init) {
  DataType Ty = B.Rng.percent(75) ? Init.Ty : B.scalarType();
  return B.declareHidden(Ty, std::move(Init));
}

/// Declares a local that is never read. Its operands are live across a call, so
/// the compiler can salvage its value from them.
static void deadValue(Builder &B) {
  Expr Init = B.operation();
  SmallVector<Expr, 4> Operands;
  walkExpr(Init, [&](const Expr &E) {
    if (E.Kind == Op::Local && E.Ty.isArithmetic() &&
        !is_contained(Operands, E))
      Operands.push_back(E);
  });
  temporary(B, std::move(Init));
  B.stop();
  for (const Expr &Operand : ArrayRef(Operands).take_front(2))
    B.sink(Operand);
}

static void repeatedOperands(Builder &B) {
  Expr X = B.integer(), Y = B.integer();
  auto Any = [&] {
    return B.Rng.pick({Op::Add, Op::Sub, Op::Mul, Op::Xor, Op::And, Op::Or});
  };
  Expr First = temporary(B, {Any(), {X, Y}, 0, X.Ty});
  temporary(B, {Any(), {First, B.Rng.percent(50) ? X : First}, 0, X.Ty});
  B.sink(X);
  B.sink(Y);
}

static void partlyDead(Builder &B) {
  Expr Value = temporary(B, B.operation());
  B.observe();
  B.emitIf(B.condition(), [&] { B.sink(Value); });
}

/// Uses only some bits of a value, which lets passes change the others.
static void maskedUse(Builder &B) {
  Scalar Ty = promoted(B.integerType());
  Expr Value = B.declareHidden(Ty, B.expression());
  for (int Uses = B.Rng.between(1, 2); Uses--;) {
    Expr Mixed{B.Rng.pick({Op::Mul, Op::Add, Op::Xor}), {Value, B.integer()}};
    B.sink({Op::And,
            {Mixed, constant(B.Rng.pick({0xf, 0xff, 0xff0, 0xffff, 0xffffff}))},
            0,
            Value.Ty});
  }
  B.observe();
}

/// Uses a value only under a test of its operand, so that passes know a
/// narrower range at the use than at the definition.
static void guardedUse(Builder &B) {
  Expr X = B.integer();
  Op O = B.Rng.pick({Op::And, Op::Shr, Op::Div, Op::Rem});
  int Width = B.Rng.between(2, 7);
  Expr Value = temporary(
      B, {O, {X, constant(O == Op::Shr ? Width : (1 << Width) - 1)}, 0, X.Ty});
  B.stop();
  Expr Guard{B.Rng.pick({Op::Less, Op::Greater}), {X, B.small(1, 1 << Width)}};
  B.sink({Op::Select, {Guard, Value, B.small(-1, 9)}, 0, Value.Ty});
  B.observe();
}

/// Declares a value with a single user, into which passes are likely to fold
/// it.
static void singleUse(Builder &B) {
  Expr Value = temporary(B, B.Rng.percent(30) ? B.condition() : B.operation());
  B.stop();
  Op O = B.Rng.pick({Op::Add, Op::Sub, Op::Sub, Op::Mul, Op::And, Op::Xor});
  B.sink({O, {B.operand(), Value}, 0, Value.Ty});
  B.observe();
}

static void constantSteps(Builder &B) {
  Scalar Ty = B.scalarType();
  Expr Phase = B.declare(Ty, B.literal(Ty));
  B.observe();
  B.assign(Phase, B.literal(Ty));
  B.observe();
}

static void subregister(Builder &B) {
  Expr Whole = B.integer();
  Scalar Narrow = B.Rng.pick({Scalar::I8, Scalar::U8, Scalar::I16, Scalar::U16,
                              Scalar::I32, Scalar::U32});
  Expr Part = B.declare(B.Rng.pick({Narrow, Scalar::I64, Whole.Ty.Element}),
                        castTo(Narrow, Whole));
  B.stop();
  if (B.Rng.percent(60))
    B.sink(Part);
  B.sink(Whole);
}

static void copies(Builder &B) {
  Expr Original = B.operand();
  for (int Count = B.Rng.between(1, 4); Count--;)
    Original = B.declare(Original.Ty, Original);
}

static void opaqueResult(Builder &B) {
  Scalar Ty = B.scalarType();
  B.declare(Ty, {Op::Add, {callOpaque(Opaque::Get), B.small(1, 99)}});
}

static void globalStore(Builder &B) {
  Scalar Ty = B.scalarType();
  Expr Place = B.Rng.percent(30) ? B.input(Ty) : B.global(Ty);
  B.assign(Place, B.expression());
}

ArrayRef<Feature> valueFeatures() {
  static constexpr Feature Table[] = {
      {"declaration", 100, 8, newLocal},
      {"assignment", 100, 8, assignment},
      {"opaque-call", 100, 8, opaqueCall},
      {"dead-value", 40, 8, deadValue},
      {"repeated-operands", 20, 4, repeatedOperands},
      {"partly-dead", 25, 4, partlyDead},
      {"masked-use", 20, 4, maskedUse},
      {"guarded-use", 15, 4, guardedUse},
      {"single-use", 25, 4, singleUse},
      {"constant-steps", 20, 3, constantSteps},
      {"subregister", 20, 4, subregister},
      {"copies", 15, 3, copies},
      {"opaque-result", 25, 3, opaqueResult},
      {"global-store", 30, 4, globalStore},
  };
  return Table;
}

} // namespace locfuzz::fuzzers
