#include "oracles/interpret/FloatMode.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

namespace locfuzz::oracles {

/// A request to vectorise a loop also lets LLVM reorder its float reductions.
static bool endsInVectoriseHint(const BasicBlock &Block) {
  MDNode *Loop = Block.getTerminator()->getMetadata(LLVMContext::MD_loop);
  return findOptionMDForLoopID(Loop, "llvm.loop.vectorize.enable") ||
         findOptionMDForLoopID(Loop, "llvm.loop.vectorize.width");
}

FloatMode FloatMode::of(const Function &F) {
  auto Has = [&](StringRef Name) {
    return F.getFnAttribute(Name).getValueAsString() == "true";
  };
  constexpr StringRef Inexact[] = {"unsafe-fp-math", "approx-func-fp-math",
                                   "no-signed-zeros-fp-math",
                                   "less-precise-fpmad"};
  return {Has("no-nans-fp-math"), Has("no-infs-fp-math"),
          any_of(Inexact, Has) || any_of(F, endsInVectoriseHint),
          F.getDenormalMode(APFloat::IEEEsingle()) != DenormalMode::getIEEE() ||
              F.getDenormalMode(APFloat::IEEEdouble()) !=
                  DenormalMode::getIEEE()};
}

FloatMode FloatMode::of(const Instruction &I, FloatMode Enclosing) {
  auto *Math = dyn_cast<FPMathOperator>(&I);
  // These may compute an integer from floats, or the reverse, without flags.
  auto UsesFloats = [&] {
    auto IsFloat = [](const Value *V) {
      return V->getType()->isFPOrFPVectorTy();
    };
    return (I.isCast() || isa<CallBase>(I)) && !isa<BitCastInst>(I) &&
           (IsFloat(&I) || any_of(I.operand_values(), IsFloat));
  };
  if (!Math)
    return UsesFloats() ? Enclosing : FloatMode();

  FloatMode Mode = Enclosing;
  FastMathFlags Flags = Math->getFastMathFlags();
  Mode.NoNaNs |= Flags.noNaNs();
  Mode.NoInfinities |= Flags.noInfs();
  Flags.setNoNaNs(false);
  Flags.setNoInfs(false);
  Mode.Inexact |= Flags.any() || I.hasMetadata(LLVMContext::MD_fpmath);
  // On 32-bit ARM, vector instructions always flush denormals.
  if (const Triple &T = I.getModule()->getTargetTriple();
      I.getType()->isVectorTy() && (T.isARM() || T.isThumb()))
    Mode.FlushesDenormals = true;
  return Mode;
}

uint8_t FloatMode::taintsFrom(const Lane &L, const Type *Scalar) const {
  uint8_t Taints = Inexact ? Unspecified : 0;
  if (!Scalar->isFloatingPointTy() || !L.isDefined())
    return Taints;
  APFloat Value(Scalar->getFltSemantics(), L.Bits);
  if ((NoNaNs && Value.isNaN()) || (NoInfinities && Value.isInfinity()))
    return Poison;
  return FlushesDenormals && Value.isDenormal() ? Unspecified : Taints;
}

} // namespace locfuzz::oracles
