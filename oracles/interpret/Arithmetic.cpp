#include "oracles/interpret/Arithmetic.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/IR/Instructions.h"

namespace locfuzz::oracles {

/// Whether the operation breaks the promise of its nsw, nuw, exact or disjoint.
static bool breaksPromise(const Operator &Op, const APInt &A, const APInt &B) {
  using Checked = APInt (APInt::*)(const APInt &, bool &) const;
  auto Overflows = [&](Checked Signed, Checked Unsigned) {
    auto &Flags = cast<OverflowingBinaryOperator>(Op);
    bool SignedWrap = false, UnsignedWrap = false;
    if (Flags.hasNoSignedWrap())
      (void)(A.*Signed)(B, SignedWrap);
    if (Flags.hasNoUnsignedWrap())
      (void)(A.*Unsigned)(B, UnsignedWrap);
    return SignedWrap || UnsignedWrap;
  };
  auto IsExact = [&] { return cast<PossiblyExactOperator>(Op).isExact(); };
  switch (Op.getOpcode()) {
  case Instruction::Add:
    return Overflows(&APInt::sadd_ov, &APInt::uadd_ov);
  case Instruction::Sub:
    return Overflows(&APInt::ssub_ov, &APInt::usub_ov);
  case Instruction::Mul:
    return Overflows(&APInt::smul_ov, &APInt::umul_ov);
  case Instruction::Shl:
    return Overflows(&APInt::sshl_ov, &APInt::ushl_ov);
  case Instruction::LShr:
  case Instruction::AShr:
    return IsExact() && B.ugt(A.countr_zero());
  case Instruction::UDiv:
    return IsExact() && !A.urem(B).isZero();
  case Instruction::SDiv:
    return IsExact() && !A.srem(B).isZero();
  case Instruction::Or:
    return cast<PossiblyDisjointInst>(Op).isDisjoint() && A.intersects(B);
  default:
    return false;
  }
}

static APInt calculate(unsigned Opcode, const APInt &A, const APInt &B) {
  // clang-format off
  switch (Opcode) {
  case Instruction::Add: return A + B;
  case Instruction::Sub: return A - B;
  case Instruction::Mul: return A * B;
  case Instruction::UDiv: return A.udiv(B);
  case Instruction::SDiv: return A.sdiv(B);
  case Instruction::URem: return A.urem(B);
  case Instruction::SRem: return A.srem(B);
  case Instruction::Shl: return A.shl(B);
  case Instruction::LShr: return A.lshr(B);
  case Instruction::AShr: return A.ashr(B);
  case Instruction::And: return A & B;
  case Instruction::Or: return A | B;
  default: return A ^ B;
  }
  // clang-format on
}

/// Bit-fields and padded structs need this to be exact for bitwise operations.
static APInt undefinedBits(unsigned Opcode, const Lane &A, const Lane &B) {
  APInt Either = A.Undef | B.Undef;
  if (Opcode == Instruction::And)
    return Either & (A.Bits | A.Undef) & (B.Bits | B.Undef);
  if (Opcode == Instruction::Or)
    return Either & (~A.Bits | A.Undef) & (~B.Bits | B.Undef);
  if (Opcode == Instruction::Xor)
    return Either;
  if (Instruction::isShift(Opcode) && B.Undef.isZero())
    return calculate(Opcode, A.Undef, B.Bits);
  bool CarriesUpwards = Opcode == Instruction::Add ||
                        Opcode == Instruction::Sub ||
                        Opcode == Instruction::Mul;
  return APInt::getBitsSetFrom(A.width(),
                               CarriesUpwards ? Either.countr_zero() : 0);
}

/// Whether the operation breaks a promise when the undefined bits of each
/// operand are all clear or all set.
static bool mayBreakPromise(const Operator &Op, const Lane &A, const Lane &B) {
  for (const APInt &Left : {A.Bits & ~A.Undef, A.Bits | A.Undef})
    for (const APInt &Right : {B.Bits & ~B.Undef, B.Bits | B.Undef})
      if (breaksPromise(Op, Left, Right))
        return true;
  return false;
}

Lane integerOperation(const Operator &Op, const Lane &A, const Lane &B) {
  unsigned Opcode = Op.getOpcode();
  uint8_t Taints = derivedTaints(A.Taints | B.Taints);
  if (Instruction::isShift(Opcode) && B.Bits.uge(A.width()))
    return Lane::poison(A.width());

  Lane Result(calculate(Opcode, A.Bits, B.Bits), Taints);
  if (!A.Undef.isZero() || !B.Undef.isZero())
    Result.Undef = Instruction::isIntDivRem(Opcode) || mayBreakPromise(Op, A, B)
                       ? APInt::getAllOnes(A.width())
                       : undefinedBits(Opcode, A, B);
  else if (breaksPromise(Op, A.Bits, B.Bits))
    Result.Taints |= Poison;
  return Result;
}

Lane floatResult(const APFloat &Value, uint8_t Taints) {
  return {Value.bitcastToAPInt(),
          uint8_t(Taints | (Value.isNaN() ? AnyNaN : 0))};
}

uint8_t floatTaints(const APFloat &Value, uint8_t Taints) {
  return derivedTaints(Value.isNaN() ? Taints & ~AnyNaN : Taints);
}

bool mayChooseEither(const APFloat &A, const APFloat &B) {
  return A.isSignaling() || B.isSignaling() ||
         (A.isZero() && B.isZero() && A.isNegative() != B.isNegative());
}

Lane floatOperation(unsigned Opcode, Type *Scalar, const Lane &A,
                    const Lane &B) {
  APFloat X(Scalar->getFltSemantics(), A.Bits);
  APFloat Y(Scalar->getFltSemantics(), B.Bits);
  uint8_t Taints = floatTaints(X, A.Taints) | floatTaints(Y, B.Taints);
  if (!A.Undef.isZero() || !B.Undef.isZero())
    return Lane::undef(A.width(), Taints);
  // clang-format off
  switch (Opcode) {
  case Instruction::FAdd: return floatResult(X + Y, Taints);
  case Instruction::FSub: return floatResult(X - Y, Taints);
  case Instruction::FMul: return floatResult(X * Y, Taints);
  case Instruction::FDiv: return floatResult(X / Y, Taints);
  default: X.mod(Y); return floatResult(X, Taints);
  }
  // clang-format on
}

Lane compareIntegers(CmpInst::Predicate Predicate, const Lane &A,
                     const Lane &B) {
  uint8_t Taints = A.Taints | B.Taints;
  if ((Taints == SignOnly ||
       (Taints == AnyNonZero && ICmpInst::isEquality(Predicate))) &&
      (A.Bits.isZero() || B.Bits.isZero()))
    Taints = 0;
  APInt Undef = A.Undef | B.Undef;
  bool Decided = Undef.isZero() || (ICmpInst::isEquality(Predicate) &&
                                    !(A.Bits ^ B.Bits).isSubsetOf(Undef));
  return {APInt(1, ICmpInst::compare(A.Bits, B.Bits, Predicate)),
          APInt(1, !Decided), derivedTaints(Taints)};
}

Lane compareFloats(CmpInst::Predicate Predicate, Type *Scalar, const Lane &A,
                   const Lane &B) {
  APFloat X(Scalar->getFltSemantics(), A.Bits);
  APFloat Y(Scalar->getFltSemantics(), B.Bits);
  return {APInt(1, FCmpInst::compare(X, Y, Predicate)),
          APInt(1, !(A.Undef | B.Undef).isZero()),
          uint8_t(floatTaints(X, A.Taints) | floatTaints(Y, B.Taints))};
}

static Lane convertFloat(const Operator &Op, const Lane &A, unsigned Width) {
  uint8_t Taints = derivedTaints(A.Taints);
  if (!A.Undef.isZero())
    return Lane::undef(Width, Taints);
  Type *From = Op.getOperand(0)->getType()->getScalarType();
  Type *To = Op.getType()->getScalarType();
  constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;
  bool Exact;
  if (From->isIntegerTy()) {
    APFloat Result(To->getFltSemantics());
    Result.convertFromAPInt(A.Bits, Op.getOpcode() == Instruction::SIToFP,
                            Nearest);
    return floatResult(Result, Taints);
  }
  APFloat Value(From->getFltSemantics(), A.Bits);
  if (!To->isIntegerTy()) {
    Taints = floatTaints(Value, A.Taints);
    Value.convert(To->getFltSemantics(), Nearest, &Exact);
    return floatResult(Value, Taints);
  }
  APSInt Result(Width, Op.getOpcode() == Instruction::FPToUI);
  if (Value.convertToInteger(Result, RoundingMode::TowardZero, &Exact) ==
      APFloat::opInvalidOp)
    return Lane::poison(Width);
  return {Result, Taints};
}

/// Whether the cast breaks the promise of its nuw, nsw or nneg.
static bool breaksPromise(const Operator &Op, const APInt &A, unsigned Width) {
  if (auto *Trunc = dyn_cast<TruncInst>(&Op))
    return (Trunc->hasNoUnsignedWrap() && !A.isIntN(Width)) ||
           (Trunc->hasNoSignedWrap() && !A.isSignedIntN(Width));
  auto *Extend = dyn_cast<PossiblyNonNegInst>(&Op);
  return Extend && Extend->hasNonNeg() && A.isNegative();
}

Lane convert(const Operator &Op, const Lane &A, unsigned Width) {
  if (breaksPromise(Op, A.Bits, Width) && A.Undef.isZero())
    return Lane::poison(Width);
  if (!A.Undef.isZero() && breaksPromise(Op, A.Bits | A.Undef, Width))
    return Lane::undef(Width, derivedTaints(A.Taints));
  if (Op.getOpcode() == Instruction::BitCast)
    return A;
  if (Op.getType()->isFPOrFPVectorTy() ||
      Op.getOperand(0)->getType()->isFPOrFPVectorTy())
    return convertFloat(Op, A, Width);
  if (Op.getOpcode() == Instruction::SExt)
    return {A.Bits.sext(Width), A.Undef.sext(Width), derivedTaints(A.Taints)};
  if (Width == A.width())
    return A;
  return {A.Bits.zextOrTrunc(Width), A.Undef.zextOrTrunc(Width),
          derivedTaints(A.Taints)};
}

} // namespace locfuzz::oracles
