// The instructions that compute values and access memory.
#include "oracles/interpret/Arithmetic.h"
#include "oracles/interpret/Interpreter.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"

namespace locfuzz::oracles {

bool Interpreter::sameObject(const Lane &A, const Lane &B) {
  MemoryObject *Object =
      A.Taints == Address && B.Taints == Address ? Mem.find(A.word()) : nullptr;
  return Object && Object == Mem.find(B.word());
}

Lane Interpreter::binary(const Instruction &I, const Lane &A, const Lane &B) {
  if (Type *Scalar = I.getType()->getScalarType(); !Scalar->isIntegerTy())
    return floatOperation(I.getOpcode(), Scalar, A, B);
  if (I.isIntDivRem()) {
    bool Signed = I.getOpcode() == Instruction::SDiv ||
                  I.getOpcode() == Instruction::SRem;
    if (!B.isDefined())
      decide(B, "a divisor");
    else if (B.Bits.isZero())
      Mem.undefined("division by zero");
    else if (Signed && B.Bits.isAllOnes() && A.Bits.isMinSignedValue())
      Mem.undefined("signed division overflow");
    if (Mem.failed())
      return A;
  }
  Lane Result = integerOperation(cast<Operator>(I), A, B);
  if (I.getOpcode() == Instruction::Sub && sameObject(A, B))
    Result.Taints &= Poison;
  return Result;
}

Lane Interpreter::compare(const CmpInst &I, const Lane &A, const Lane &B) {
  if (I.isFPPredicate())
    return compareFloats(I.getPredicate(),
                         I.getOperand(0)->getType()->getScalarType(), A, B);
  Lane Result = compareIntegers(I.getPredicate(), A, B);
  if ((A.Taints | B.Taints) == Address) {
    // Objects are adjacent in real memory, so the end of one may equal another.
    auto IsInside = [&](const Lane &L) {
      MemoryObject *Object = Mem.find(L.word());
      return Object && L.word() - Object->Start < std::max(Object->Size, 1UL);
    };
    if (sameObject(A, B) ||
        (I.isEquality() &&
         (A.Bits.isZero() || B.Bits.isZero() || (IsInside(A) && IsInside(B)))))
      Result.Taints = 0;
  }
  if (auto *Compare = cast<ICmpInst>(&I);
      Compare->hasSameSign() && A.Bits.isNegative() != B.Bits.isNegative())
    Result.Taints |= Poison;
  return Result;
}

Lane Interpreter::elementAddress(const Step &S, unsigned LaneIndex) {
  auto &GEP = cast<GetElementPtrInst>(*S.Source);
  auto Operand = [&](unsigned I) -> const Lane & {
    ArrayRef<Lane> All = operand(S, I);
    return All[All.size() == 1 ? 0 : LaneIndex];
  };
  const Lane &Base = Operand(0);
  Lane Result = Base;
  unsigned I = 1;
  for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It, ++I) {
    const Lane &Index = Operand(I);
    Result.Taints |= derivedTaints(Index.Taints);
    if (!Index.Undef.isZero())
      Result.Undef.setAllBits();
    if (StructType *Struct = It.getStructTypeOrNull())
      Result.Bits += DL.getStructLayout(Struct)->getElementOffset(Index.word());
    else
      Result.Bits += Index.Bits.sextOrTrunc(Base.width()) *
                     It.getSequentialElementStride(DL).getKnownMinValue();
  }
  if (GEP.isInBounds() && Result.Bits != Base.Bits && Result.Undef.isZero()) {
    MemoryObject *Object = Mem.find(Base.word());
    if (!Object || Result.word() - Object->Start > Object->Size)
      Result.Taints |= Poison;
  }
  return Result;
}

void Interpreter::compute(const Step &S, MutableArrayRef<Lane> Result) {
  const Instruction &I = *S.Source;
  if (!I.isBinaryOp() && !I.isCast() &&
      !isa<CmpInst, GetElementPtrInst, FreezeInst, UnaryOperator>(I))
    return unsupported("the " + Twine(I.getOpcodeName()) + " instruction");

  for (auto [N, Out] : enumerate(Result)) {
    if (isa<GetElementPtrInst>(I)) {
      Out = elementAddress(S, N);
      continue;
    }
    const Lane &A = operand(S, 0)[N];
    if (I.isBinaryOp())
      Out = binary(I, A, operand(S, 1)[N]);
    else if (auto *Compare = dyn_cast<CmpInst>(&I))
      Out = compare(*Compare, A, operand(S, 1)[N]);
    else if (I.isCast())
      Out = convert(cast<Operator>(I), A, S.Places[N].Width);
    else if (isa<FreezeInst>(I))
      Out = A.isDefined() ? A : Lane(A.Bits, Unspecified);
    else
      Out = {A.Bits ^ APInt::getSignMask(A.width()), A.Undef, A.Taints};
    if (isa<FPMathOperator>(I) && I.getFastMathFlags().any())
      Out.Taints |= Unspecified;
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
      Result[0] = A[decide(Index, "an index")];
      return;
    }
    llvm::copy(A, Result.begin());
    Result[decide(Index, "an index")] = operand(S, 1)[0];
  }
}

void Interpreter::allocateLocal(Activation &Frame, const Step &S,
                                Lane &Result) {
  auto &Alloca = cast<AllocaInst>(*S.Source);
  TypeSize Size = DL.getTypeAllocSize(Alloca.getAllocatedType());
  if (Size.isScalable())
    return unsupported("scalable vectors");
  MemoryObject *Object = Mem.allocate(
      SaturatingMultiply(Size.getFixedValue(),
                         decide(operand(S, 0)[0], "an array's size")),
      Alloca.getAlign().value(), MemoryObject::Stack);
  if (!Object)
    return;
  Object->Live = none_of(Alloca.users(), [](const User *U) {
    auto *Call = dyn_cast<CallInst>(U);
    return Call && Call->getIntrinsicID() == Intrinsic::lifetime_start;
  });
  Frame.Locals.push_back(Object);
  Result = pointer(Object->Start);
}

static uint64_t extent(ArrayRef<LanePlace> Places) {
  return divideCeil(Places.back().BitOffset + Places.back().Width, 8);
}

static const MDNode *accessType(const Instruction *Access) {
  const MDNode *Tag =
      Access ? Access->getMetadata(LLVMContext::MD_tbaa) : nullptr;
  return Tag ? dyn_cast<MDNode>(Tag->getOperand(1)) : nullptr;
}

MemoryObject *Interpreter::reach(const Lane &Pointer,
                                 ArrayRef<LanePlace> Places, bool Write,
                                 const Instruction *Access) {
  uint64_t At = decide(Pointer, "an address");
  if (Places.empty() || Mem.failed())
    return nullptr;
  MemoryObject *Object = Mem.access(At, extent(Places), Write);
  if (Object && Access && !isAligned(getLoadStoreAlignment(Access), At))
    Mem.undefined("misaligned access");
  return Object;
}

void Interpreter::load(const Lane &Pointer, ArrayRef<LanePlace> Places,
                       MutableArrayRef<Lane> Result,
                       const Instruction *Access) {
  MemoryObject *Object = reach(Pointer, Places, false, Access);
  if (!Object)
    return;
  uint64_t Offset = Pointer.word() - Object->Start;
  for (auto [Place, Out] : zip(Places, Result))
    Out = Memory::read(*Object, Offset * 8 + Place.BitOffset, Place.Width);
  if (!Access || !Access->hasMetadataOtherThanDebugLoc())
    return;
  // Optimisers load speculatively, and only a use of such a value is a breach.
  if (const MDNode *Type = accessType(Access); Type && Options.FromC)
    Mem.checkType(*Object, Offset, Type);
  if (const MDNode *Range = Access->getMetadata(LLVMContext::MD_range))
    for (Lane &Out : Result)
      if (Out.Undef.isZero() &&
          !getConstantRangeFromMetadata(*Range).contains(Out.Bits))
        Out.Taints |= Poison;
  if (Access->hasMetadata(LLVMContext::MD_noundef))
    for (Lane &Out : Result)
      if (!Out.isDefined())
        decide(Out, "a loaded value");
}

void Interpreter::store(const Lane &Pointer, ArrayRef<LanePlace> Places,
                        ArrayRef<Lane> Value, const Instruction *Access) {
  MemoryObject *Object = reach(Pointer, Places, true, Access);
  if (!Object)
    return;
  uint64_t Offset = Pointer.word() - Object->Start;
  for (auto [Place, In] : zip(Places, Value))
    Memory::write(*Object, Offset * 8 + Place.BitOffset, In);
  Mem.wrote(*Object, Offset, extent(Places),
            Options.FromC ? accessType(Access) : nullptr);
}

} // namespace locfuzz::oracles
