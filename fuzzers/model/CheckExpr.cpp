// The static rules for expressions.

#include "fuzzers/model/Arithmetic.h"
#include "fuzzers/model/Checker.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace locfuzz::fuzzers {

static Expr convertConstant(const Expr &E, Scalar To) {
  return constant(To, convert(E.Value, E.Ty.Element, To).value_or(0));
}

/// Returns the simplest literal that converts to the same value of type \p To
/// as \p E does.
static Expr simplestLiteral(const Expr &E, Scalar To) {
  Expr Result = convertConstant(E, To);
  int64_t Value = Result.Value;
  if (!isFloat(To) && isInt<32>(Value) && (Value >= 0 || isSigned(To)))
    Result.Ty = Scalar::I32;
  return Result;
}

bool ExprChecker::coerce(Expr &E, const DataType &Wanted) {
  if (Wanted.isArithmetic()) {
    requireArithmetic(E);
    if (E.Kind == Op::Cast && E.Ty == Wanted)
      replace(E, E.Operands[0]);
    if (E.Kind == Op::Constant)
      replace(E, simplestLiteral(E, Wanted.Element));
    return true;
  }
  if (Wanted.isPointer())
    return infer(E) && E.Ty.isPointer() &&
           (E.Ty == Wanted || Wanted.Element == Scalar::Void);
  if (E.Kind == Op::List)
    replace(E.Ty, Wanted);
  if (!infer(E) || E.Ty != Wanted || (Wanted.isArray() && E.Kind != Op::List))
    replace(E, Expr{Op::List, {constant(0)}, 0, Wanted});
  return true;
}

void ExprChecker::forceArithmetic(Expr &E, bool HasType) {
  if (!HasType || !E.Ty.isArithmetic())
    replace(E, firstValue(E));
}

void ExprChecker::requireArithmetic(Expr &E) { forceArithmetic(E, infer(E)); }

void ExprChecker::requireInteger(Expr &E) {
  requireArithmetic(E);
  if (!E.Ty.isInteger())
    replace(E, constant(0));
}

bool ExprChecker::isStable(const Expr &E) const {
  if (E.Kind == Op::AddressOf)
    return all_of(
        drop_begin(E.Operands[0].Operands, !E.Operands[0].Operands.empty()),
        [&](const Expr &Index) { return isStable(Index); });
  if (isCall(E.Kind) || E.Kind == Op::Global ||
      (E.Kind == Op::Local && is_contained(Escaped, E.Value)) ||
      (E.Kind == Op::Index && E.Operands[0].Ty.isPointer()))
    return false;
  return all_of(E.Operands, [&](const Expr &Part) { return isStable(Part); });
}

bool ExprChecker::isOrderFree(ArrayRef<Expr> Operands) const {
  return none_of(Operands, hasCall) ||
         count_if(Operands, [&](const Expr &E) { return !isStable(E); }) == 1;
}

bool ExprChecker::infer(Expr &E) {
  SaveAndRestore Deeper(Depth, Depth + 1);
  return (Depth <= MaxNesting || E.Kind == Op::Constant) && inferNode(E);
}

bool ExprChecker::inferNode(Expr &E) {
  switch (E.Kind) {
  case Op::Constant:
    if (!E.Ty.isArithmetic())
      return false;
    replace(E, convertConstant(E, E.Ty.Element));
    return true;
  case Op::Local:
  case Op::Global:
    return inferVariable(E);
  case Op::Index:
  case Op::Member:
    return inferElement(E);
  case Op::AddressOf:
    return inferAddress(E);
  case Op::List:
    return inferList(E);
  case Op::Cast:
    return inferCast(E);
  case Op::Call:
  case Op::Opaque:
    return inferCall(E);
  case Op::PostDecrement:
    // This is allowed only as a whole condition, where the order of evaluation
    // cannot matter.
    return false;
  case Op::Negate:
  case Op::Complement:
    requireArithmetic(E.Operands[0]);
    E.Ty = promoted(E.Operands[0].Ty.Element);
    if (!E.Ty.isInteger())
      replace(E.Kind, Op::Negate);
    return true;
  case Op::Not:
  case Op::LogicalAnd:
  case Op::LogicalOr:
  case Op::Select:
    for (Expr &Operand : E.Operands)
      requireArithmetic(Operand);
    E.Ty = E.Kind != Op::Select
               ? Scalar::I32
               : commonType(E.Operands[1].Ty.Element, E.Operands[2].Ty.Element);
    return true;
  default:
    return inferBinary(E);
  }
}

bool ExprChecker::inferVariable(Expr &E) {
  auto IsNamed = [&](const auto &V) { return V.Name == E.Value; };
  if (E.Kind == Op::Global) {
    auto Found = find_if(P.Globals, IsNamed);
    if (Found == P.Globals.end())
      return false;
    E.Slot = Found - P.Globals.begin();
    E.Ty = Found->Ty;
    return true;
  }
  auto Found = find_if(reverse(Visible), IsNamed);
  if (Found == Visible.rend() || Found->Ty.isVoid())
    return false;
  E.Slot = Found->Slot;
  E.Ty = Found->Ty;
  return true;
}

bool ExprChecker::inferElement(Expr &E) {
  Expr &Base = E.Operands[0];
  if (!isVariable(Base.Kind) || !inferVariable(Base) ||
      Base.Ty.isArithmetic() || Base.Ty.isStruct() != (E.Kind == Op::Member))
    return false;
  if (E.Kind == Op::Member) {
    replace(E.Value, E.Value % Base.Ty.Count);
  } else {
    Expr &Index = E.Operands[1];
    requireInteger(Index);
    if (hasCall(Index))
      replace(Index, constant(0));
    if (Index.Kind == Op::Constant && !Base.Ty.isPointer())
      replace(Index, constant(Index.Value % Base.Ty.Count));
  }
  E.Ty = Base.Ty.leaf(E.Value).valueType();
  return true;
}

bool ExprChecker::inferAddress(Expr &E) {
  Expr &Place = E.Operands[0];
  if (!isPlace(Place.Kind) || !infer(Place) || Place.Ty.isPointer() ||
      isVolatile(P, Place) || Place.field().Bits)
    return false;
  if (Place.Kind == Op::Index && !Place.Operands[0].Ty.isArray())
    return false;
  E.Ty = DataType::pointerTo(Place.Ty.isComposite() ? Scalar::Void
                                                    : Place.Ty.Element);
  return true;
}

bool ExprChecker::inferList(Expr &E) {
  if (!E.Ty.isComposite())
    return false;
  size_t Count = std::clamp<size_t>(E.Operands.size(), 1, E.Ty.Count);
  Changed |= Count != E.Operands.size();
  E.Operands.resize(Count, constant(0));
  for (auto [I, Leaf] : enumerate(E.Operands)) {
    Field F = E.Ty.leaf(I);
    coerce(Leaf, F.valueType());
    if (F.Bits)
      requireInteger(Leaf);
    if (hasCall(Leaf))
      replace(Leaf, firstValue(Leaf));
    if (Leaf.Kind == Op::Constant)
      replace(Leaf.Value, storedIn(F, Leaf.Value));
  }
  return true;
}

bool ExprChecker::inferCast(Expr &E) {
  if (!E.Ty.isArithmetic())
    return false;
  Expr &From = E.Operands[0];
  requireArithmetic(From);
  if (From.Kind == Op::Constant)
    replace(E, convertConstant(From, E.Ty.Element));
  else if (E.Ty == From.Ty || E.Ty == promoted(From.Ty.Element))
    replace(E, From);
  return true;
}

bool ExprChecker::inferCall(Expr &E) {
  SmallVector<DataType, 8> Parameters;
  if (E.Kind == Op::Opaque) {
    if (E.Value >= opaqueFunctions().size())
      return false;
    const OpaqueInfo &Callee = opaqueFunctions()[E.Value];
    E.Ty = Callee.Result;
    if (!Callee.Parameter.isVoid())
      Parameters.push_back(Callee.Parameter);
  } else {
    auto Callee = find_if(P.Routines, [&](const Routine &Other) {
      return Other.Name == E.Value;
    });
    if (Callee >= P.Routines.end() - 1 || &*Callee > &R)
      return false;
    if (&*Callee == &R && R.Inline == Inlining::Always)
      replace(R.Inline, Inlining::Default);
    E.Slot = Callee - P.Routines.begin();
    E.Ty = Callee->Result;
    for (const Variable &V : Callee->Parameters)
      Parameters.push_back(V.Ty);
  }
  Changed |= E.Operands.size() != Parameters.size();
  E.Operands.resize(Parameters.size(), constant(0));
  for (auto [Argument, Ty] : zip_equal(E.Operands, Parameters))
    if (!coerce(Argument, Ty))
      return false;
  return isOrderFree(E.Operands);
}

/// Removes floating-point products from sums. A compiler may fuse the two and
/// round only once, which would change the result.
void ExprChecker::forbidContraction(Expr &E) {
  if (isFloat(E.Ty.Element) && (E.Kind == Op::Add || E.Kind == Op::Sub))
    walkExpr(E, [&](Expr &Part) {
      if (Part.Kind == Op::Mul && isFloat(Part.Ty.Element))
        replace(Part.Kind, Op::Sub);
    });
}

void ExprChecker::inferScalarBinary(Expr &E) {
  Expr &A = E.Operands[0], &B = E.Operands[1];
  Scalar Common = commonType(A.Ty.Element, B.Ty.Element);
  if (isFloat(Common) &&
      (isShift(E.Kind) || isBitwise(E.Kind) || E.Kind == Op::Rem))
    replace(E.Kind, Op::Sub);
  E.Ty = isComparison(E.Kind) ? Scalar::I32
         : isShift(E.Kind)    ? promoted(A.Ty.Element)
                              : Common;
  if (B.Kind == Op::Constant && B.Ty.Element > Scalar::I32 && A.Ty == Common)
    replace(B, simplestLiteral(B, Common));
  // Compilers warn of these even in code that never runs.
  if (B.Kind == Op::Constant && isShift(E.Kind))
    replace(B, constant(B.Value % bitsOf(E.Ty.Element)));
  if (B.Kind == Op::Constant && !B.Value &&
      (E.Kind == Op::Div || E.Kind == Op::Rem))
    replace(B, constant(3));
}

bool ExprChecker::inferBinary(Expr &E) {
  Expr &A = E.Operands[0], &B = E.Operands[1];
  bool HasType = infer(A);
  if (HasType && A.Ty.isPointer()) {
    requireInteger(B);
    E.Ty = A.Ty;
    return E.Kind == Op::Add && A.Kind == Op::Local && !hasCall(B);
  }
  if (HasType && A.Ty.isVector()) {
    coerce(B, A.Ty);
    E.Ty = A.Ty;
    if (E.Kind != Op::Add && E.Kind != Op::Mul &&
        (!isBitwise(E.Kind) || isFloat(A.Ty.Element)))
      replace(E.Kind, Op::Sub);
  } else {
    forceArithmetic(A, HasType);
    requireArithmetic(B);
    inferScalarBinary(E);
  }
  forbidContraction(E);
  if (!isOrderFree(E.Operands))
    replace(E, hasCall(A) && A.Ty == E.Ty ? A : B);
  return true;
}

} // namespace locfuzz::fuzzers
