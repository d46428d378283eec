// The instructions that compute values.
#include "oracles/interpret/Arithmetic.h"
#include "oracles/interpret/Interpreter.h"
#include "oracles/interpret/Promises.h"
#include "llvm/IR/Operator.h"

namespace locfuzz::oracles {

Lane Interpreter::binary(const Operator &Op, const Lane &A, const Lane &B) {
  unsigned Opcode = Op.getOpcode();
  if (Type *Scalar = Op.getType()->getScalarType(); !Scalar->isIntegerTy())
    return floatOperation(Opcode, Scalar, A, B);
  if (Instruction::isIntDivRem(Opcode)) {
    decideNumber(B, "a divisor");
    if (B.Bits.isZero()) {
      Mem.undefined("division by zero");
    } else if (B.Bits.isAllOnes() &&
               (Opcode == Instruction::SDiv || Opcode == Instruction::SRem)) {
      decideNumber(A, "a division by -1");
      if (A.Bits.isMinSignedValue())
        Mem.undefined("signed division overflow");
    }
    if (Mem.failed())
      return A;
  }
  Lane Result = integerOperation(Op, A, B);
  if (A.Taints | B.Taints)
    Addresses.refine(Opcode, A, B, Result);
  return Result;
}

Lane Interpreter::compare(const CmpInst &I, const Lane &A, const Lane &B) {
  if (I.isFPPredicate())
    return compareFloats(I.getPredicate(),
                         I.getOperand(0)->getType()->getScalarType(), A, B);
  Lane Result = compareIntegers(I.getPredicate(), A, B);
  if ((A.Taints | B.Taints) & (Address | OutOfBounds) &&
      Addresses.isComparisonFixed(A, B, I.isEquality()) &&
      !(Monitor && I.isEquality() && A.Taints && B.Taints &&
        Monitor->revealsAddress(A, B)))
    Result.Taints = 0;
  if (auto *Compare = cast<ICmpInst>(&I);
      Compare->hasSameSign() && A.Bits.isNegative() != B.Bits.isNegative())
    Result.Taints |= Poison;
  return Result;
}

void Interpreter::compute(const Step &S, MutableArrayRef<Lane> Result) {
  const Instruction &I = *S.Source;
  if (!I.isBinaryOp() && !I.isCast() &&
      !isa<CmpInst, GetElementPtrInst, FreezeInst, UnaryOperator>(I))
    return unsupported("the " + Twine(I.getOpcodeName()) + " instruction");

  for (auto [N, Out] : enumerate(Result)) {
    if (auto *GEP = dyn_cast<GEPOperator>(&I)) {
      Out =
          Addresses.elementAddress(*GEP, DL, [&](unsigned Op) -> const Lane & {
            ArrayRef<Lane> All = operand(S, Op);
            return All[All.size() == 1 ? 0 : N];
          });
      continue;
    }
    const Lane &A = operand(S, 0)[N];
    if (I.isBinaryOp())
      Out = binary(cast<Operator>(I), A, operand(S, 1)[N]);
    else if (auto *Compare = dyn_cast<CmpInst>(&I))
      Out = compare(*Compare, A, operand(S, 1)[N]);
    else if (I.isCast())
      Out = convert(cast<Operator>(I), A, S.Places[N].Width);
    else if (isa<FreezeInst>(I))
      Out = A.isDefined() ? A : Lane(A.Bits, Unspecified);
    else
      Out = {A.Bits ^ APInt::getSignMask(A.width()), A.Undef, A.Taints};
  }
  if (S.MayPromiseValue && isa<IntToPtrInst>(I))
    enforce(ValuePromises::of(I), I.getType(), Result, "a converted pointer");
}

void Interpreter::applyFloatMode(const Step &S, MutableArrayRef<Lane> Result) {
  const Instruction &I = *S.Source;
  for (auto [Place, Out] : zip(S.Places, Result))
    Out.Taints |= S.Floats.taintsFrom(Out, Place.Scalar);
  // The operands that these do not choose have no effect.
  if (isa<PHINode, SelectInst>(I))
    return;
  for (auto [Index, Operand] : enumerate(I.operand_values())) {
    ArrayRef<Lane> In = operand(S, Index);
    for (auto [N, L] : enumerate(In)) {
      uint8_t Taints =
          S.Floats.taintsFrom(L, Operand->getType()->getScalarType());
      for (Lane &Out : In.size() == Result.size() ? Result.slice(N, 1) : Result)
        Out.Taints |= Taints;
    }
  }
}

void Interpreter::arrange(const Step &S, MutableArrayRef<Lane> Result) {
  const Instruction &I = *S.Source;
  ArrayRef<Lane> A = operand(S, 0);
  auto MakePoison = [&] {
    llvm::fill(Result, Lane::poison(S.Places[0].Width));
  };
  // The first lane of the member that Indices names in operand 0.
  auto FirstLane = [&](ArrayRef<unsigned> Indices) {
    unsigned First = 0;
    Type *T = I.getOperand(0)->getType();
    for (unsigned Index : Indices) {
      for (unsigned Before = 0; Before < Index; ++Before)
        First += placesOf(ExtractValueInst::getIndexedType(T, Before)).size();
      T = ExtractValueInst::getIndexedType(T, Index);
    }
    return First;
  };

  if (isa<BitCastInst>(I)) {
    bitCast(A, Result);
  } else if (isa<SelectInst>(I)) {
    for (auto [N, Out] : enumerate(Result)) {
      const Lane &Condition = A[A.size() == 1 ? 0 : N];
      Out = operand(S, Condition.word() ? 1 : 2)[N];
      Out.Taints |= derivedTaints(Condition.Taints);
      if (!Condition.Undef.isZero())
        Out.Undef.setAllBits();
    }
  } else if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    MakePoison();
    for (auto [From, Out] : zip(Shuffle->getShuffleMask(), Result))
      if (From >= 0)
        Out = operand(S, From / A.size())[From % A.size()];
  } else if (auto *Extract = dyn_cast<ExtractValueInst>(&I)) {
    llvm::copy(A.slice(FirstLane(Extract->getIndices()), Result.size()),
               Result.begin());
  } else if (auto *Insert = dyn_cast<InsertValueInst>(&I)) {
    llvm::copy(A, Result.begin());
    llvm::copy(operand(S, 1), Result.begin() + FirstLane(Insert->getIndices()));
  } else {
    const Lane &Index = operand(S, I.getNumOperands() - 1)[0];
    if (!Index.isDefined() || Index.Bits.uge(A.size()))
      return MakePoison();
    if (isa<ExtractElementInst>(I)) {
      Result[0] = A[decideNumber(Index, "an index")];
      return;
    }
    llvm::copy(A, Result.begin());
    Result[decideNumber(Index, "an index")] = operand(S, 1)[0];
  }
}

} // namespace locfuzz::oracles
