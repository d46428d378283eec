#include "oracles/library/StandIn.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

namespace locfuzz::oracles {
namespace {

using ResultKind = StandInSignature::ResultKind;

/// Attributes that move an argument out of its usual register or stack slot.
constexpr Attribute::AttrKind PlacementAttributes[] = {
    Attribute::InReg,        Attribute::Nest,       Attribute::SwiftSelf,
    Attribute::SwiftAsync,   Attribute::SwiftError, Attribute::InAlloca,
    Attribute::Preallocated, Attribute::ByRef,      Attribute::StackAlignment,
};

ResultKind kindOf(const Type *T) {
  if (T->isVoidTy())
    return ResultKind::None;
  if (T->isX86_FP80Ty())
    return ResultKind::X87;
  if (T->isFloatingPointTy())
    return ResultKind::Float;
  if (T->isVectorTy())
    return ResultKind::Vector;
  return T->isAggregateType() ? ResultKind::Aggregate : ResultKind::Integer;
}

bool isDefaultConvention(CallingConv::ID Convention, const Triple &Target) {
  return Convention == CallingConv::C ||
         Convention == (Target.isX86() ? CallingConv::X86_64_SysV
                                       : CallingConv::ARM_AAPCS_VFP);
}

/// Takes the registers that a result of type \p T needs from those that a
/// stand-in clears. Returns false if there are too few.
bool takeRegisters(Type *T, const DataLayout &DL, int &Integers, int &Floats) {
  if (T->isVoidTy())
    return true;
  if (!T->isSized() || T->isScalableTy() || T->isX86_FP80Ty())
    return false;
  if (T->isStructTy())
    return all_of(T->subtypes(), [&](Type *Field) {
      return takeRegisters(Field, DL, Integers, Floats);
    });
  if (T->isArrayTy())
    return all_of(seq(T->getArrayNumElements()), [&](uint64_t) {
      return takeRegisters(T->getArrayElementType(), DL, Integers, Floats);
    });
  uint64_t Bits = DL.getTypeSizeInBits(T);
  unsigned Word = DL.getPointerSizeInBits();
  if (T->isIntOrPtrTy())
    return (Integers -= int(divideCeil(Bits, Word))) >= 0;
  // A stand-in clears 64 bits of each register on 32-bit ARM, and 128 bits
  // elsewhere.
  return Bits <= 128 && (Floats -= int(divideCeil(Bits, 2 * Word))) >= 0;
}

std::optional<uint64_t> structResultSize(AttributeList Attributes,
                                         const DataLayout &DL) {
  if (Type *T = Attributes.getParamStructRetType(0))
    return DL.getTypeAllocSize(T).getKnownMinValue();
  return std::nullopt;
}

} // namespace

StandInSignature standInSignature(const Function &Declaration) {
  const DataLayout &DL = Declaration.getDataLayout();
  Type *Result = Declaration.getReturnType();
  return {Declaration.getCallingConv(), kindOf(Result),
          Result->isSized()
              ? unsigned(DL.getTypeSizeInBits(Result).getKnownMinValue())
              : 0,
          structResultSize(Declaration.getAttributes(), DL)};
}

std::optional<std::string> findUnsupportedAbi(const CallBase &Call,
                                              const Function &Callee) {
  const Triple &Target = Callee.getParent()->getTargetTriple();
  const DataLayout &DL = Callee.getDataLayout();
  for (CallingConv::ID Convention :
       {Call.getCallingConv(), Callee.getCallingConv()})
    if (!isDefaultConvention(Convention, Target))
      return "the calling convention " + std::to_string(Convention);
  for (AttributeList Attributes :
       {Call.getAttributes(), Callee.getAttributes()}) {
    for (Attribute::AttrKind Kind : PlacementAttributes)
      if (Attributes.hasAttrSomewhere(Kind))
        return ("the attribute " + Attribute::getNameFromAttrKind(Kind)).str();
    if (Attributes.hasParamAttr(1, Attribute::StructRet))
      return "an sret pointer that is not the first argument";
    // The caller relies on the stand-in to leave every register as it was.
    if (Attributes.hasFnAttr("no_caller_saved_registers"))
      return "the attribute no_caller_saved_registers";
  }
  if (structResultSize(Call.getAttributes(), DL) !=
      structResultSize(Callee.getAttributes(), DL))
    return "an sret pointer that differs from its declaration";
  int Integers = 2, Floats = Target.isX86() ? 2 : 4;
  if (!takeRegisters(Call.getType(), DL, Integers, Floats)) {
    std::string Text = "a result of type ";
    raw_string_ostream(Text) << *Call.getType();
    return Text;
  }
  return std::nullopt;
}

} // namespace locfuzz::oracles
