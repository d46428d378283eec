// The intrinsics that LLVM's constant folder cannot evaluate.
#include "oracles/interpret/Arithmetic.h"
#include "oracles/interpret/Interpreter.h"
#include "oracles/interpret/Promises.h"
#include "llvm/IR/IntrinsicInst.h"

namespace locfuzz::oracles {

void Interpreter::callIntrinsic(Activation &Frame, const Step &S,
                                MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  uint8_t Taints = 0;
  for (auto [I, Argument] : enumerate(Call.args())) {
    AttributeSet Attributes = Call.getParamAttributes(I);
    if (!Attributes.hasAttributes())
      continue;
    ValuePromises Promises = ValuePromises::of(Attributes);
    // On these, the attribute gives the alignment of the accesses.
    if (Call.mayReadOrWriteMemory() && Promises.Alignment > 1)
      checkAlignment(operand(S, I)[0],
                     std::exchange(Promises.Alignment, Align()));
    Lanes Value(operand(S, I));
    enforce(Promises, Argument->getType(), Value, "an argument");
    for (auto [Before, After] : zip(operand(S, I), Value))
      Taints |= After.Taints & ~Before.Taints;
  }
  if (Taints && Call.mayHaveSideEffects())
    decide({APInt(1, 0), Taints}, "an intrinsic");
  if (Mem.failed())
    return;
  executeIntrinsic(Frame, S, Result);
  for (Lane &Out : Result)
    Out.Taints |= Taints;
}

void Interpreter::executeIntrinsic(Activation &Frame, const Step &S,
                                   MutableArrayRef<Lane> Result) {
  auto &Call = cast<IntrinsicInst>(*S.Source);
  auto Pointer = [&](unsigned I) { return decideAddress(operand(S, I)[0]); };
  auto Number = [&](unsigned I) {
    return decideNumber(operand(S, I)[0], "a memory operation");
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
  case Intrinsic::memmove:
    return copyMemory(S);
  case Intrinsic::memset:
  case Intrinsic::memset_inline:
    if (uint64_t Size = Number(2))
      Mem.fill(Pointer(0), operand(S, 1)[0], Size);
    return;
  case Intrinsic::vastart:
    return startVariadic(Frame, operand(S, 0)[0]);
  case Intrinsic::vacopy:
    return Mem.copy(Pointer(0), Pointer(1), variadicListSize());
  case Intrinsic::ptrmask:
    return EachLane([&](unsigned N) {
      const Lane &Base = operand(S, 0)[N], &Mask = operand(S, 1)[N];
      Lane Masked(Base.Bits & Mask.Bits, Base.Undef | Mask.Undef,
                  derivedTaints(Base.Taints | Mask.Taints));
      Addresses.refine(Instruction::And, Base, Mask, Masked);
      return Masked;
    });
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
    load(pointer(Pointer(0) + Number(1)), Place, Offset);
    Result[0] = pointer(Pointer(0) + Offset.Bits.getSExtValue());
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
      Lane At = pointer(Pointer(Loads ? 0 : 1) + N * Place.Width / 8);
      if (Loads)
        load(At, Place, Result[N]);
      else
        store(At, Place, Data[N]);
    }
    return;
  }
  case Intrinsic::assume:
    return assume(S);
  case Intrinsic::experimental_noalias_scope_decl:
    if (Monitor)
      Monitor->declareScopes(Depth,
                             *cast<NoAliasScopeDeclInst>(Call).getScopeList());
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
  case Intrinsic::ptr_annotation:
  case Intrinsic::arithmetic_fence:
    return EachLane([&](unsigned N) { return operand(S, 0)[N]; });
  case Intrinsic::invariant_start:
    if (isInput())
      return unsupported("the intrinsic llvm.invariant.start");
    [[fallthrough]];
  case Intrinsic::is_constant:
  case Intrinsic::objectsize:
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
    return;
  default:
    return fold(S, Result);
  }
}

} // namespace locfuzz::oracles
