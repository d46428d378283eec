#include "oracles/interpret/Addresses.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/Operator.h"

namespace locfuzz::oracles {

bool AddressArithmetic::isAddress(const Lane &L) const {
  return (L.Taints == Address || L.Taints == OutOfBounds) &&
         L.width() == PointerBits;
}

MemoryObject *AddressArithmetic::objectOf(const Lane &L) {
  if (!isAddress(L))
    return nullptr;
  if (L.Taints == Address)
    return Mem.find(L.word());
  auto It = Origins.find(L.word());
  return It == Origins.end() ? nullptr : Mem.find(It->second);
}

void AddressArithmetic::moved(const Lane &Base, Lane &Result) {
  Result.BasedOn = Base.BasedOn;
  Result.Taints &= Poison;
  MemoryObject *Object = objectOf(Base);
  if (Result.word() == Base.word()) {
    Result.Taints |= Base.Taints;
  } else if (!Object) {
    Result.Taints |= Unspecified;
  } else if (Object->contains(Result.word())) {
    Result.Taints |= Address;
  } else {
    Result.Taints |= OutOfBounds;
    // Each entry counts towards the step limit, which bounds the table's size.
    if (Origins.insert_or_assign(Result.word(), Object->Start).second)
      Mem.Traffic += 1024;
  }
}

Lane AddressArithmetic::elementAddress(
    const GEPOperator &GEP, const DataLayout &DL,
    function_ref<const Lane &(unsigned)> Operand) {
  const Lane &Base = Operand(0);
  unsigned Width = Base.width(), I = 1;
  GEPNoWrapFlags Flags = GEP.getNoWrapFlags();
  Lane Result = Base;
  uint8_t IndexTaints = 0;
  APInt Total(Width, 0);
  bool SignedWrap = false, UnsignedWrap = false, Leaves = false;
  auto Checked = [](bool &Wrapped, const APInt &A, auto Operation,
                    const APInt &B) {
    bool Overflow;
    APInt Value = (A.*Operation)(B, Overflow);
    Wrapped |= Overflow;
    return Value;
  };

  for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It, ++I) {
    const Lane &Index = Operand(I);
    IndexTaints |= derivedTaints(Index.Taints);
    if (!Index.Undef.isZero())
      Result.Undef.setAllBits();
    if (Index.Bits.isZero())
      continue;
    APInt Offset(Width, 0);
    if (StructType *Struct = It.getStructTypeOrNull()) {
      Offset = DL.getStructLayout(Struct)->getElementOffset(Index.word());
    } else {
      SignedWrap |= !Index.Bits.isSignedIntN(Width);
      UnsignedWrap |= !Index.Bits.isIntN(Width);
      APInt Count = Index.Bits.sextOrTrunc(Width), Stride(Width, 0);
      Stride = It.getSequentialElementStride(DL).getKnownMinValue();
      // Small factors cannot overflow, and they are by far the most common.
      if (Count.isIntN(15) && Stride.isIntN(15)) {
        Offset = Count * Stride;
      } else {
        Offset = Checked(SignedWrap, Count, &APInt::smul_ov, Stride);
        (void)Checked(UnsignedWrap, Count, &APInt::umul_ov, Stride);
      }
    }
    Total = Checked(SignedWrap, Total, &APInt::sadd_ov, Offset);
    bool Carry = false;
    Result.Bits = Checked(Carry, Result.Bits, &APInt::uadd_ov, Offset);
    UnsignedWrap |= Carry;
    // The address is unsigned, so adding a negative offset must carry.
    SignedWrap |= Carry != Offset.isNegative();
    if (Flags.isInBounds() && !Offset.isZero()) {
      MemoryObject *Object = Base.Taints & Address || Base.isUnspecified()
                                 ? Mem.find(Base.word())
                                 : nullptr;
      Leaves |= !Object || !Object->contains(Result.word());
    }
  }

  if (isAddress(Base) && !IndexTaints && !Flags.isInBounds())
    moved(Base, Result);
  Result.Taints |= IndexTaints;
  if (Result.Undef.isZero() &&
      (Leaves || (SignedWrap && Flags.hasNoUnsignedSignedWrap()) ||
       (UnsignedWrap && Flags.hasNoUnsignedWrap())))
    Result.Taints |= Poison;
  return Result;
}

void AddressArithmetic::refine(unsigned Opcode, const Lane &A, const Lane &B,
                               Lane &Result) {
  if (!isAddress(A)) {
    if (isAddress(B) && Instruction::isCommutative(Opcode))
      refine(Opcode, B, A, Result);
    return;
  }
  MemoryObject *Object = objectOf(A);
  if (Opcode == Instruction::Sub && Object && Object == objectOf(B))
    Result.Taints &= Poison;
  if (B.Taints || !Object)
    return;

  // The bits below the object's alignment are the same wherever it is placed.
  uint64_t Fixed = Object->Alignment.value() - 1;
  switch (Opcode) {
  case Instruction::Add:
  case Instruction::Sub:
    return moved(A, Result);
  case Instruction::And:
    if (B.Bits.ule(Fixed))
      Result.Taints &= Poison;
    else if ((~B.Bits).ule(Fixed))
      moved(A, Result);
    return;
  case Instruction::Or:
  case Instruction::Xor:
    if (B.Bits.ule(Fixed))
      moved(A, Result);
    return;
  case Instruction::URem:
    if (B.Bits.isPowerOf2() && B.Bits.ule(Fixed + 1))
      Result.Taints &= Poison;
    return;
  default:
    return;
  }
}

/// Whether the compiler or the linker may give these two places, which are in
/// different objects, the same address.
static bool mayBeMerged(const MemoryObject &A, uint64_t InA,
                        const MemoryObject &B, uint64_t InB) {
  if (!A.Symbol || !B.Symbol ||
      isa<Function>(A.Symbol) != isa<Function>(B.Symbol) ||
      (!A.Symbol->hasAtLeastLocalUnnamedAddr() &&
       !B.Symbol->hasAtLeastLocalUnnamedAddr()))
    return false;
  // Constants share storage only where their contents agree.
  if (A.ReadOnly && B.ReadOnly)
    for (; InA < A.Size && InB < B.Size; ++InA, ++InB)
      if (A.Bytes[InA] != B.Bytes[InB] && !A.Taints[InA] && !B.Taints[InB] &&
          !A.Undef[InA] && !B.Undef[InB])
        return false;
  return true;
}

bool AddressArithmetic::isComparisonFixed(const Lane &A, const Lane &B,
                                          bool IsEquality) {
  auto IsNull = [](const Lane &L) { return !L.Taints && L.Bits.isZero(); };
  if (IsNull(A) || IsNull(B))
    return IsEquality && (isAddress(A) || isAddress(B));
  MemoryObject *First = objectOf(A), *Second = objectOf(B);
  if (!First || !Second)
    return false;
  if (First == Second)
    return IsEquality || (A.Taints | B.Taints) == Address;
  // The end of one object may be the start of another, and locals whose
  // lifetimes do not overlap may share a stack slot.
  auto IsInside = [](const MemoryObject &Object, uint64_t Offset) {
    return Object.Live &&
           (Offset < Object.Size ||
            (!Offset && isa_and_present<Function>(Object.Symbol)));
  };
  uint64_t InFirst = A.word() - First->Start,
           InSecond = B.word() - Second->Start;
  return IsEquality && IsInside(*First, InFirst) &&
         IsInside(*Second, InSecond) &&
         !mayBeMerged(*First, InFirst, *Second, InSecond);
}

} // namespace locfuzz::oracles
