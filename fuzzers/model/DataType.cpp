#include "fuzzers/model/DataType.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace locfuzz::fuzzers {

static DataType makeType(TypeKind Kind, Scalar Element, unsigned Count) {
  DataType Ty(Element);
  Ty.Kind = Kind;
  Ty.Count = Count;
  return Ty;
}

DataType DataType::pointerTo(Scalar S) {
  return makeType(TypeKind::Pointer, S, 1);
}

DataType DataType::arrayOf(Scalar S, unsigned Count) {
  return makeType(TypeKind::Array, S, Count);
}

DataType DataType::vectorOf(Scalar S) {
  return makeType(TypeKind::Vector, S, VectorBits / std::max(bitsOf(S), 8u));
}

DataType DataType::structOf(ArrayRef<Field> Fields) {
  assert(Fields.size() <= MaxFields);
  DataType Ty = makeType(TypeKind::Struct, Scalar::Void, Fields.size());
  copy(Fields, Ty.Fields.begin());
  return Ty;
}

bool DataType::hasBitFields() const {
  return any_of(Fields, [](Field F) { return F.Bits != 0; });
}

bool DataType::isWellFormed() const {
  if (Count == 0 || Count > MaxElements ||
      (isVector() && Element == Scalar::Bool))
    return false;
  return all_of(seq(unsigned(Count)), [&](unsigned I) {
    Field F = leaf(I);
    return F.Bits
               ? F.Bits < 32 && bitsOf(F.Element) == 32 && !isFloat(F.Element)
               : F.Element != Scalar::Void;
  });
}

unsigned DataType::bitOffset(unsigned I) const {
  if (!isStruct())
    return I * bitsOf(Element);
  unsigned Offset = 0;
  for (unsigned J = 0; J != Count; ++J) {
    unsigned Unit = bitsOf(Fields[J].Element);
    unsigned Width = Fields[J].Bits ? Fields[J].Bits : Unit;
    // A bit-field may not cross a boundary between storage units of its type.
    if (Offset % Unit + Width > Unit)
      Offset = alignTo(Offset, Unit);
    if (J == I)
      break;
    Offset += Width;
  }
  return Offset;
}

unsigned DataType::size() const {
  return alignTo(bitOffset(Count), alignment() * 8) / 8;
}

unsigned DataType::alignment() const {
  if (isVector())
    return VectorBits / 8;
  if (isPointer())
    return 8;
  unsigned Bits = bitsOf(Element);
  for (Field F : Fields)
    Bits = std::max(Bits, bitsOf(F.Element));
  return Bits / 8;
}

} // namespace locfuzz::fuzzers
