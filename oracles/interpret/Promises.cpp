#include "oracles/interpret/Promises.h"
#include "oracles/interpret/Interpreter.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Metadata.h"

namespace locfuzz::oracles {

void ValuePromises::add(Attribute::AttrKind Kind, uint64_t Argument) {
  switch (Kind) {
  case Attribute::NoFPClass:
    ExcludedClasses = FPClassTest(Argument);
    return;
  case Attribute::Alignment:
    Alignment = Align(Argument);
    return;
  case Attribute::NonNull:
    NonNull = true;
    return;
  case Attribute::NoUndef:
    NoUndef = true;
    return;
  case Attribute::Dereferenceable:
    Dereferenceable = Argument;
    NoUndef = true;
    return;
  case Attribute::DereferenceableOrNull:
    DereferenceableOrNull = Argument;
    NoUndef = true;
    return;
  default:
    return;
  }
}

ValuePromises ValuePromises::of(AttributeSet Attributes) {
  ValuePromises Promises;
  for (Attribute A : Attributes) {
    if (A.isStringAttribute())
      continue;
    Attribute::AttrKind Kind = A.getKindAsEnum();
    if (Kind == Attribute::Range)
      Promises.Range = &A.getRange();
    else
      Promises.add(Kind,
                   Attribute::isIntAttrKind(Kind) ? A.getValueAsInt() : 0);
  }
  return Promises;
}

static const APInt &integerAt(const MDNode &Node, unsigned I) {
  return mdconst::extract<ConstantInt>(Node.getOperand(I))->getValue();
}

ValuePromises ValuePromises::of(const Instruction &I) {
  static constexpr std::pair<unsigned, Attribute::AttrKind> Equivalents[] = {
      {LLVMContext::MD_align, Attribute::Alignment},
      {LLVMContext::MD_nonnull, Attribute::NonNull},
      {LLVMContext::MD_noundef, Attribute::NoUndef},
      {LLVMContext::MD_dereferenceable, Attribute::Dereferenceable},
      {LLVMContext::MD_dereferenceable_or_null,
       Attribute::DereferenceableOrNull}};
  ValuePromises Promises;
  SmallVector<std::pair<unsigned, MDNode *>, 4> Attached;
  I.getAllMetadataOtherThanDebugLoc(Attached);
  for (auto [Kind, Node] : Attached) {
    if (Kind == LLVMContext::MD_range)
      Promises.RangeList = Node;
    for (auto [Metadata, Equivalent] : Equivalents)
      if (Kind == Metadata)
        Promises.add(Equivalent, Attribute::isIntAttrKind(Equivalent)
                                     ? integerAt(*Node, 0).getZExtValue()
                                     : 0);
  }
  return Promises;
}

static bool listContains(const MDNode &List, const APInt &Value) {
  for (unsigned I = 0; I < List.getNumOperands(); I += 2)
    if (ConstantRange(integerAt(List, I), integerAt(List, I + 1))
            .contains(Value))
      return true;
  return false;
}

/// Names the promise that makes poison of \p Bits, if there is one. \p Scalar
/// is needed only to test ExcludedClasses.
static StringRef findBroken(const ValuePromises &P, const APInt &Bits,
                            const Type *Scalar) {
  if ((P.Range && !P.Range->contains(Bits)) ||
      (P.RangeList && !listContains(*P.RangeList, Bits)))
    return "range";
  if (P.NonNull && Bits.isZero())
    return "nonnull";
  if (!isAligned(P.Alignment, Bits.getRawData()[0]))
    return "align";
  if (Scalar && Scalar->isFloatingPointTy() &&
      APFloat(Scalar->getFltSemantics(), Bits).classify() & P.ExcludedClasses)
    return "nofpclass";
  return "";
}

bool ValuePromises::allowZero() const {
  unsigned Width = Range       ? Range->getBitWidth()
                   : RangeList ? integerAt(*RangeList, 0).getBitWidth()
                               : 1;
  return !Dereferenceable && !(ExcludedClasses & fcPosZero) &&
         findBroken(*this, APInt(Width, 0), nullptr).empty();
}

void Interpreter::enforce(const ValuePromises &P, Type *T,
                          MutableArrayRef<Lane> Value, StringRef What) {
  ArrayRef<LanePlace> Places;
  if (P.ExcludedClasses)
    Places = placesOf(T);
  for (auto [N, L] : enumerate(Value)) {
    if (!L.isDefined()) {
      if (P.NoUndef)
        decide(L, What);
      continue;
    }
    StringRef Broken =
        findBroken(P, L.Bits, Places.empty() ? nullptr : Places[N].Scalar);
    if (!Broken.empty()) {
      L.Taints |= Poison;
      if (P.NoUndef)
        Mem.undefined(What + " breaks the promise of " + Broken);
      continue;
    }
    if (!isInput())
      continue;

    // The compiled program may break a promise that this run keeps by chance.
    bool HasRange = P.Range || P.RangeList, IsAligned = P.Alignment > 1;
    MemoryObject *Object = IsAligned ? Addresses.objectOf(L) : nullptr;
    if ((HasRange && L.Taints) ||
        ((P.NonNull || IsAligned) && L.isUnspecified()) ||
        (Object && Object->Alignment < P.Alignment)) {
      L.Taints |= Unspecified;
      if (P.NoUndef)
        decide(L, What);
    }

    uint64_t Size = std::max(P.Dereferenceable,
                             L.Bits.isZero() ? 0 : P.DereferenceableOrNull);
    if (!Size)
      continue;
    Object = Mem.find(decide(L, What));
    if (!Object || Size > Object->Start + Object->Size - L.word())
      Mem.undefined(What + " breaks the promise of dereferenceable");
  }
}

void Interpreter::enforce(AttributeSet Attributes, Type *T,
                          MutableArrayRef<Lane> Value, StringRef What) {
  if (!Attributes.hasAttributes())
    return;
  // Nearly every argument has noundef alone, so the last set is often repeated.
  if (Attributes != LastAttributes) {
    LastAttributes = Attributes;
    LastPromises = ValuePromises::of(Attributes);
  }
  enforce(LastPromises, T, Value, What);
}

void Interpreter::assume(const Step &S) {
  constexpr StringRef What = "an assumption";
  auto &Call = cast<CallBase>(*S.Source);
  if (!decide(operand(S, 0)[0], What))
    Mem.undefined("an assumption is false");
  if (!isInput())
    return;

  for (const CallBase::BundleOpInfo &Bundle : Call.bundle_op_infos()) {
    StringRef Tag = Bundle.Tag->getKey();
    unsigned Count = Bundle.End - Bundle.Begin;
    if (Tag == "ignore" || !Count)
      continue;
    auto Input = [&](unsigned I) { return operand(S, Bundle.Begin + I); };
    if (Tag == "separate_storage") {
      MemoryObject *Object = Mem.find(decide(Input(0)[0], What));
      if (Object == Mem.find(decide(Input(1)[0], What)))
        Mem.undefined("an assumption of separate storage is false");
      continue;
    }

    Lanes Value(Input(0));
    Attribute::AttrKind Kind = Attribute::getAttrKindFromName(Tag);
    uint64_t Argument = Count > 1 ? decideNumber(Input(1)[0], What) : 0;
    if (Kind == Attribute::Alignment) {
      if (!isPowerOf2_64(Argument))
        return unsupported("an assumed alignment that is not a power of two");
      // A third operand is an offset that is subtracted from the pointer.
      if (Count > 2) {
        Lane Pointer = Value[0];
        Lane Offset = Input(2)[0];
        decideNumber(Offset, What);
        Value[0].Bits -= Offset.Bits.sextOrTrunc(Pointer.width());
        // Only the remainder matters, and this keeps the address in its object.
        if (isAligned(Align(Argument), Value[0].word()))
          if (MemoryObject *Object = Addresses.objectOf(Pointer))
            Value[0] = pointer(Object->Start);
      }
    }
    ValuePromises Promises{.NoUndef = true};
    Promises.add(Kind, Argument);
    enforce(Promises, Call.getOperand(Bundle.Begin)->getType(), Value, What);
  }
}

} // namespace locfuzz::oracles
