// Evaluates intrinsics that have no side effects with LLVM's constant folder.
#include "oracles/interpret/Arithmetic.h"
#include "oracles/interpret/Interpreter.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Intrinsics.h"

namespace locfuzz::oracles {

// clang-format off
/// The intrinsics whose result, apart from a NaN's bits, is fixed by LangRef.
static constexpr Intrinsic::ID ExactIntrinsics[] = {
    Intrinsic::abs, Intrinsic::ctlz, Intrinsic::cttz, Intrinsic::ctpop,
    Intrinsic::bswap, Intrinsic::bitreverse, Intrinsic::fshl, Intrinsic::fshr,
    Intrinsic::scmp, Intrinsic::ucmp, Intrinsic::sadd_with_overflow,
    Intrinsic::uadd_with_overflow, Intrinsic::ssub_with_overflow,
    Intrinsic::usub_with_overflow, Intrinsic::smul_with_overflow,
    Intrinsic::umul_with_overflow, Intrinsic::sadd_sat, Intrinsic::uadd_sat,
    Intrinsic::ssub_sat, Intrinsic::usub_sat, Intrinsic::vector_reduce_add,
    Intrinsic::vector_reduce_mul, Intrinsic::vector_reduce_and,
    Intrinsic::vector_reduce_or, Intrinsic::vector_reduce_xor,
    Intrinsic::vector_reduce_smin, Intrinsic::vector_reduce_smax,
    Intrinsic::vector_reduce_umin, Intrinsic::vector_reduce_umax,
    Intrinsic::vector_extract, Intrinsic::vector_insert,
    Intrinsic::get_active_lane_mask, Intrinsic::fabs, Intrinsic::copysign,
    Intrinsic::floor, Intrinsic::ceil, Intrinsic::trunc, Intrinsic::round,
    Intrinsic::roundeven, Intrinsic::rint, Intrinsic::nearbyint,
    Intrinsic::sqrt, Intrinsic::fma, Intrinsic::ldexp, Intrinsic::minimum,
    Intrinsic::maximum, Intrinsic::is_fpclass, Intrinsic::fptosi_sat,
    Intrinsic::fptoui_sat,
    // isChoice finds the operands for which these are not exact.
    Intrinsic::fmuladd, Intrinsic::minnum, Intrinsic::maxnum,
    Intrinsic::minimumnum, Intrinsic::maximumnum, Intrinsic::frexp,
};

/// The intrinsics whose rounding is left to the compiler and the C library.
static constexpr Intrinsic::ID ApproximateIntrinsics[] = {
    Intrinsic::sin, Intrinsic::cos, Intrinsic::tan, Intrinsic::asin,
    Intrinsic::acos, Intrinsic::atan, Intrinsic::atan2, Intrinsic::sinh,
    Intrinsic::cosh, Intrinsic::tanh, Intrinsic::sincos, Intrinsic::exp,
    Intrinsic::exp2, Intrinsic::exp10, Intrinsic::log, Intrinsic::log2,
    Intrinsic::log10, Intrinsic::pow, Intrinsic::powi,
};
// clang-format on

/// \p T is an integer or a float, or a vector of those.
static Constant *makeConstant(Type *T, ArrayRef<Lane> Value) {
  SmallVector<Constant *> Elements;
  Type *Scalar = T->getScalarType();
  for (const Lane &L : Value) {
    if (L.isPoison())
      Elements.push_back(PoisonValue::get(Scalar));
    else if (Scalar->isIntegerTy())
      Elements.push_back(ConstantInt::get(Scalar, L.Bits));
    else
      Elements.push_back(
          ConstantFP::get(Scalar, APFloat(Scalar->getFltSemantics(), L.Bits)));
  }
  return T->isVectorTy() ? ConstantVector::get(Elements) : Elements[0];
}

/// Whether a correct compiler may give a result other than \p Folded for these
/// operands, which are one lane of each argument.
static bool isChoice(Intrinsic::ID Which, Type *Scalar, ArrayRef<Lane> In,
                     const Lane &Folded) {
  auto Float = [&](unsigned I) {
    return APFloat(Scalar->getFltSemantics(), In[I].Bits);
  };
  switch (Which) {
  case Intrinsic::fmuladd:
    // The folder fuses, but a target need not.
    return floatOperation(
               Instruction::FAdd, Scalar,
               floatOperation(Instruction::FMul, Scalar, In[0], In[1]), In[2])
               .Bits != Folded.Bits;
  case Intrinsic::minnum:
  case Intrinsic::maxnum:
  case Intrinsic::minimumnum:
  case Intrinsic::maximumnum:
    return mayChooseEither(Float(0), Float(1));
  case Intrinsic::frexp:
    return !Float(0).isFinite();
  default:
    return false;
  }
}

void Interpreter::fold(const Step &S, MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  Function *Callee = Call.getCalledFunction();
  Intrinsic::ID Which = Callee->getIntrinsicID();
  bool Approximate = is_contained(ApproximateIntrinsics, Which);
  bool Foldable =
      (!isInput() || Approximate || is_contained(ExactIntrinsics, Which)) &&
      Call.arg_size() && canConstantFoldCallTo(&Call, Callee);
  SmallVector<Constant *> Arguments;
  uint8_t Taints = Approximate ? Unspecified : 0;
  bool Undef = false;
  for (auto [I, Argument] : enumerate(Call.args())) {
    Type *T = Argument->getType();
    Foldable &= T->isIntOrIntVectorTy() || T->isFPOrFPVectorTy();
    if (!Foldable)
      break;
    Arguments.push_back(makeConstant(T, operand(S, I)));
    for (const Lane &L : operand(S, I)) {
      Taints |= derivedTaints(L.Taints & ~Poison);
      Undef |= !L.Undef.isZero();
    }
  }
  // Each fold leaves constants in the context, so it is charged as many steps.
  Steps += 50;
  Constant *Folded =
      Foldable ? ConstantFoldCall(&Call, Callee, Arguments) : nullptr;
  Lanes Value;
  if (!Folded || !evaluate(Folded, Value))
    return unsupported("the intrinsic " + Callee->getName());

  bool MovesLanes =
      Which == Intrinsic::vector_extract || Which == Intrinsic::vector_insert;
  for (auto [N, Out] : enumerate(Result)) {
    Out = Value[N];
    Out.Taints |= Taints;
    if (Type *Scalar = S.Places[N].Scalar; Undef)
      Out.Undef.setAllBits();
    else if (Scalar->isFloatingPointTy())
      Out =
          floatResult(APFloat(Scalar->getFltSemantics(), Out.Bits), Out.Taints);
    if (MovesLanes)
      continue;
    SmallVector<Lane, 3> In;
    for (unsigned I = 0; I < Call.arg_size(); ++I)
      In.push_back(operand(S, I)[N % operand(S, I).size()]);
    // The folder is free to turn poison into a value, and the reference is not.
    if (any_of(In, std::mem_fn(&Lane::isPoison)))
      Out.Taints |= Poison;
    else if (isChoice(Which, Arguments[0]->getType()->getScalarType(), In, Out))
      Out.Taints |= Unspecified;
  }
}

} // namespace locfuzz::oracles
