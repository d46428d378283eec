#include "oracles/interpret/Lane.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/DerivedTypes.h"

namespace locfuzz::oracles {

bool layOut(Type *T, const DataLayout &DL, SmallVectorImpl<LanePlace> &Places,
            uint64_t BitOffset) {
  constexpr unsigned MaxLanes = 4096;
  if (!T->isSized() || T->isScalableTy() || T->isTargetExtTy())
    return T->isVoidTy();
  if (auto *Struct = dyn_cast<StructType>(T)) {
    const StructLayout *Layout = DL.getStructLayout(Struct);
    for (auto [I, Field] : enumerate(Struct->elements()))
      if (!layOut(Field, DL, Places,
                  BitOffset + Layout->getElementOffsetInBits(I)))
        return false;
    return true;
  }
  if (!T->isArrayTy() && !T->isVectorTy()) {
    Places.push_back({BitOffset, unsigned(DL.getTypeSizeInBits(T)), T});
    return Places.size() <= MaxLanes;
  }
  Type *Element = T->getContainedType(0);
  auto *Vector = dyn_cast<FixedVectorType>(T);
  uint64_t Count = Vector ? Vector->getNumElements() : T->getArrayNumElements();
  uint64_t Stride = Vector ? DL.getTypeSizeInBits(Element)
                           : DL.getTypeAllocSizeInBits(Element);
  for (uint64_t I = 0; Stride && I < Count; ++I)
    if (!layOut(Element, DL, Places, BitOffset + I * Stride))
      return false;
  return true;
}

void bitCast(ArrayRef<Lane> From, MutableArrayRef<Lane> To) {
  unsigned In = From[0].width(), Total = In * From.size();
  unsigned Out = Total / To.size();
  APInt Bits(Total, 0), Undef(Total, 0);
  for (auto [I, L] : enumerate(From)) {
    Bits.insertBits(L.Bits, I * In);
    Undef.insertBits(L.Undef, I * In);
  }
  for (auto [I, L] : enumerate(To)) {
    uint8_t Taints = 0;
    for (unsigned J = I * Out / In; J * In < (I + 1) * Out; ++J)
      Taints |= From[J].Taints;
    L = {Bits.extractBits(Out, I * Out), Undef.extractBits(Out, I * Out),
         Taints};
  }
}

} // namespace locfuzz::oracles
