// Intrinsics. Those without side effects are left to LLVM's constant folder.
#include "oracles/interpret/Arithmetic.h"
#include "oracles/interpret/Interpreter.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IntrinsicInst.h"

namespace locfuzz::oracles {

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

void Interpreter::fold(const Step &S, MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  Function *Callee = Call.getCalledFunction();
  SmallVector<Constant *> Arguments;
  uint8_t Taints = 0;
  bool Undef = false, Foldable = canConstantFoldCallTo(&Call, Callee);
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
  if (isa<FPMathOperator>(Call) && Call.getFastMathFlags().any())
    Taints |= Unspecified;

  for (auto [N, Out] : enumerate(Result)) {
    Out = Value[N];
    Out.Taints |= Taints;
    Type *Scalar = S.Places[N].Scalar;
    if (Undef)
      Out.Undef.setAllBits();
    else if (Scalar->isFloatingPointTy())
      Out =
          floatResult(APFloat(Scalar->getFltSemantics(), Out.Bits), Out.Taints);
    if (Call.getIntrinsicID() != Intrinsic::fmuladd)
      continue;
    // The folder fuses, but a target need not.
    Lane Product = floatOperation(Instruction::FMul, Scalar, operand(S, 0)[N],
                                  operand(S, 1)[N]);
    if (floatOperation(Instruction::FAdd, Scalar, Product, operand(S, 2)[N])
            .Bits != Out.Bits)
      Out.Taints |= Unspecified;
  }
}

/// Writes a va_list that says the argument registers are used up.
void Interpreter::startVariadic(const Activation &Frame, const Lane &List) {
  const Triple &T = M.getTargetTriple();
  uint64_t Size = T.isX86() ? 24 : T.isAArch64() ? 32 : 4;
  Mem.fill(List.word(), 0, Size);
  MemoryObject *Object = Mem.access(List.word(), Size, true);
  if (!Object)
    return;
  uint64_t At = (List.word() - Object->Start) * 8;
  if (T.isX86())
    Memory::write(*Object, At, APInt(64, uint64_t(304) << 32 | 48));
  Memory::write(*Object, At + (T.isX86() ? 64 : 0),
                pointer(Frame.VariadicArea));
}

void Interpreter::callIntrinsic(Activation &Frame, const Step &S,
                                MutableArrayRef<Lane> Result) {
  auto &Call = cast<IntrinsicInst>(*S.Source);
  auto Word = [&](unsigned I) {
    return decide(operand(S, I)[0], "a memory operation");
  };
  auto EachLane = [&](auto Operation) {
    for (auto [N, Out] : enumerate(Result))
      Out = Operation(N);
  };

  if (auto *MinMax = dyn_cast<MinMaxIntrinsic>(&Call))
    return EachLane([&](unsigned N) {
      const Lane &A = operand(S, 0)[N], &B = operand(S, 1)[N];
      Lane First = compareIntegers(MinMax->getPredicate(), A, B);
      return First.Undef.isZero()
                 ? Lane(First.word() ? A.Bits : B.Bits, First.Taints)
                 : Lane::undef(A.width(), First.Taints);
    });

  switch (Call.getIntrinsicID()) {
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
    if (MemoryObject *Object = Mem.find(operand(S, 0)[0].word()))
      Mem.setLive(*Object, Call.getIntrinsicID() == Intrinsic::lifetime_start);
    return;
  case Intrinsic::memcpy:
  case Intrinsic::memcpy_inline:
    if (Word(0) != Word(1) && AbsoluteDifference(Word(0), Word(1)) < Word(2))
      return Mem.undefined("memcpy of overlapping memory");
    [[fallthrough]];
  case Intrinsic::memmove:
    return Mem.copy(Word(0), Word(1), Word(2));
  case Intrinsic::memset:
  case Intrinsic::memset_inline:
    return Mem.fill(Word(0), operand(S, 1)[0], Word(2));
  case Intrinsic::vastart:
    return startVariadic(Frame, operand(S, 0)[0]);
  case Intrinsic::vacopy: {
    const Triple &T = M.getTargetTriple();
    return Mem.copy(Word(0), Word(1), T.isX86() ? 24 : T.isAArch64() ? 32 : 4);
  }
  case Intrinsic::stacksave:
    Result[0] = {pointer(Frame.Locals.size()).Bits, Unspecified};
    return;
  case Intrinsic::stackrestore:
    for (MemoryObject *Object :
         ArrayRef(Frame.Locals)
             .drop_front(
                 std::min(operand(S, 0)[0].word(), Frame.Locals.size())))
      if (Object->Live)
        Mem.setLive(*Object, false);
    return;
  case Intrinsic::load_relative: {
    Lane Offset;
    LanePlace Place{0, 32, nullptr};
    load(pointer(Word(0) + Word(1)), Place, Offset);
    Result[0] = pointer(Word(0) + Offset.Bits.getSExtValue());
    return;
  }
  case Intrinsic::masked_load:
  case Intrinsic::masked_store: {
    bool Loads = !Result.empty();
    ArrayRef<Lane> Data = operand(S, Loads ? 2 : 0);
    LanePlace Place{0, Data[0].width(), nullptr};
    llvm::copy(Data.take_front(Result.size()), Result.begin());
    for (auto [N, Enabled] : enumerate(operand(S, Loads ? 1 : 2))) {
      if (!decide(Enabled, "a mask"))
        continue;
      Lane At = pointer(Word(Loads ? 0 : 1) + N * Place.Width / 8);
      Loads ? load(At, Place, Result[N]) : store(At, Place, Data[N]);
    }
    return;
  }
  case Intrinsic::assume:
    if (!decide(operand(S, 0)[0], "an assumption"))
      Mem.undefined("an assumption is false");
    return;
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
  case Intrinsic::debugtrap:
    return unsupported("a program that traps");
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::strip_invariant_group:
  case Intrinsic::annotation:
    return EachLane([&](unsigned N) { return operand(S, 0)[N]; });
  case Intrinsic::is_constant:
  case Intrinsic::objectsize:
  case Intrinsic::invariant_start:
    return EachLane([&](unsigned N) {
      return Lane(APInt(S.Places[N].Width, 0), Unspecified);
    });
  case Intrinsic::vaend:
  case Intrinsic::fake_use:
  case Intrinsic::donothing:
  case Intrinsic::sideeffect:
  case Intrinsic::prefetch:
  case Intrinsic::invariant_end:
  case Intrinsic::var_annotation:
  case Intrinsic::experimental_noalias_scope_decl:
    return;
  default:
    return fold(S, Result);
  }
}

} // namespace locfuzz::oracles
