#include "oracles/reference/Variable.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include <charconv>

namespace locfuzz::oracles {

std::string Leaf::print(const APInt &Value) const {
  if (Reads == Pointer)
    return "0x" + toString(Value, 16, false, false, false);
  if (Reads != Float)
    return toString(Value, 10, Reads == Signed);
  char Text[64];
  if (Size == 32)
    return {Text, std::to_chars(Text, std::end(Text), Value.bitsToFloat()).ptr};
  if (Size == 64)
    return {Text,
            std::to_chars(Text, std::end(Text), Value.bitsToDouble()).ptr};
  SmallString<64> Digits;
  APFloat(Size == 16   ? APFloat::IEEEhalf()
          : Size == 80 ? APFloat::x87DoubleExtended()
                       : APFloat::IEEEquad(),
          Value)
      .toString(Digits);
  return Digits.str().str();
}

namespace {

/// How many bits of an integer type hold its value, or 0 if that is not known.
/// A _BitInt(7) takes a byte, but its top bit is padding and may be anything.
uint64_t valueBitsOf(const DIBasicType &T) {
  if (T.getDataSizeInBits())
    return T.getDataSizeInBits();
  // Older versions of clang give the width only in the name, or not at all.
  StringRef Name = T.getName();
  Name.consume_front("unsigned ");
  if (!Name.consume_front("_BitInt") && !Name.consume_front("_ExtInt"))
    return T.getSizeInBits();
  uint64_t Bits;
  return Name.trim("()").getAsInteger(10, Bits) ? 0 : Bits;
}

/// Breaks a variable's type into leaves.
struct LeafFinder {
  const Module &M;
  Variable &Var;

  void scalar(const Twine &Path, uint64_t Offset, uint64_t Size,
              Leaf::Encoding Reads) {
    constexpr uint64_t MaxBits = 8 * 65536;
    bool Odd =
        Reads == Leaf::Float && !is_contained({16, 32, 64, 80, 128}, int(Size));
    if (!Size || Size > 128 || Odd || Offset > MaxBits)
      Var.Incomplete = true;
    else
      Var.Leaves.push_back(
          {Path.str(), unsigned(Offset), unsigned(Size), Reads});
  }

  void basic(const DIBasicType &T, const Twine &Path, uint64_t Offset,
             uint64_t Size) {
    if (T.getEncoding() == dwarf::DW_ATE_complex_float) {
      Var.Incomplete = true;
    } else if (T.getEncoding() == dwarf::DW_ATE_float) {
      // The x87 format is padded to 128 bits.
      bool X87 = M.getTargetTriple().isX86() && T.getName() == "long double" &&
                 Size > 80;
      scalar(Path, Offset, X87 ? 80 : Size, Leaf::Float);
    } else {
      scalar(Path, Offset, std::min(Size, valueBitsOf(T)),
             T.getSignedness() == DIBasicType::Signedness::Signed
                 ? Leaf::Signed
                 : Leaf::Unsigned);
    }
  }

  /// The elements of \p T from \p Dimension inwards, which take \p Size bits.
  void array(const DICompositeType &T, unsigned Dimension, const Twine &Path,
             uint64_t Offset, uint64_t Size, unsigned Depth) {
    if (Dimension == T.getElements().size())
      return visit(T.getBaseType(), Path, Offset, 0, Depth);
    auto *Range = dyn_cast<DISubrange>(T.getElements()[Dimension]);
    auto *Count =
        Range ? dyn_cast_if_present<ConstantInt *>(Range->getCount()) : nullptr;
    // The stride is not known if the size is no multiple of the count, as when
    // a vector of three is padded to four, or a vector of bools is packed.
    if (!Count || Count->getSExtValue() <= 0 || !Size ||
        Size % (8 * Count->getZExtValue())) {
      Var.Incomplete = true;
      return;
    }
    uint64_t Stride = Size / Count->getZExtValue();
    for (uint64_t I = 0; I < Count->getZExtValue() && !Var.Incomplete; ++I)
      array(T, Dimension + 1, Path + "[" + Twine(I) + "]", Offset + I * Stride,
            Stride, Depth);
  }

  /// \p Width is that of a bit-field, or 0.
  void visit(const DIType *T, const Twine &Path, uint64_t Offset,
             uint64_t Width, unsigned Depth) {
    // A va_list differs between the runs, because the interpreter passes all
    // variadic arguments on the stack.
    if (!T || ++Depth > 64 || T->getName().contains("va_list") ||
        Var.Leaves.size() == VariableTable::MaxLeaves) {
      Var.Incomplete = true;
      return;
    }
    uint64_t Size = Width ? Width : T->getSizeInBits();
    if (auto *Basic = dyn_cast<DIBasicType>(T))
      return basic(*Basic, Path, Offset, Size);
    if (is_contained({dwarf::DW_TAG_pointer_type, dwarf::DW_TAG_reference_type,
                      dwarf::DW_TAG_rvalue_reference_type},
                     T->getTag()))
      return scalar(Path, Offset, M.getDataLayout().getPointerSizeInBits(),
                    Leaf::Pointer);
    if (auto *Derived = dyn_cast<DIDerivedType>(T);
        Derived && T->getTag() != dwarf::DW_TAG_ptr_to_member_type)
      return visit(Derived->getBaseType(), Path, Offset, Width, Depth);

    auto *Composite = dyn_cast<DICompositeType>(T);
    if (!Composite) {
      Var.Incomplete = true;
    } else if (T->getTag() == dwarf::DW_TAG_array_type) {
      array(*Composite, 0, Path, Offset, Size, Depth);
    } else if (T->getTag() != dwarf::DW_TAG_enumeration_type) {
      for (const DINode *Element : Composite->getElements())
        if (auto *Member = dyn_cast<DIDerivedType>(Element);
            Member && Member->getTag() == dwarf::DW_TAG_member &&
            !Member->isStaticMember())
          visit(Member->getBaseType(),
                Path + (Member->getName().empty() ? "" : ".") +
                    Member->getName(),
                Offset + Member->getOffsetInBits(),
                Member->isBitField() ? Member->getSizeInBits() : 0, Depth);
    } else if (Composite->getBaseType()) {
      visit(Composite->getBaseType(), Path, Offset, Size, Depth);
    } else {
      scalar(Path, Offset, Size, Leaf::Signed);
    }
  }
};

} // namespace

unsigned VariableTable::addFunction(StringRef Name) {
  auto [It, New] = FunctionIds.try_emplace(Name, Functions.size());
  if (New)
    Functions.emplace_back().Name = Name;
  return It->second;
}

VariableTable::VariableTable(const Module &M) {
  SetVector<const DILocalVariable *> Nodes;
  SetVector<const DISubprogram *> Subprograms;
  for (const Function &F : M) {
    Subprograms.insert(F.getSubprogram());
    for (const Instruction &I : instructions(F)) {
      for (const DILocation *At = I.getDebugLoc(); At && At->getInlinedAt();
           At = At->getInlinedAt())
        Subprograms.insert(At->getScope()->getSubprogram());
      for (DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange()))
        Nodes.insert(R.getVariable());
    }
  }
  for (const DISubprogram *Subprogram : Subprograms) {
    if (!Subprogram)
      continue;
    addFunction(Subprogram->getName());
    for (const auto *Retained : Subprogram->getRetainedNodes())
      if (auto *Node = dyn_cast<DILocalVariable>(Retained))
        Nodes.insert(Node);
  }

  for (const DILocalVariable *Node : Nodes) {
    if (Node->getName().empty())
      continue;
    unsigned Id = addFunction(Node->getScope()->getSubprogram()->getName());
    auto &Known = Functions[Id].Variables;
    if (Variable *Namesake = Known.lookup({Node->getName(), Node->getLine()})) {
      Namesake->Ambiguous = true;
      continue;
    }
    Variable &Var = Variables.emplace_back(
        unsigned(Variables.size()), Id, Node->getName().str(), Node->getLine());
    Var.File = Node->getFilename();
    Var.IsParameter = Node->isParameter();
    LeafFinder{M, Var}.visit(Node->getType(), "", 0, 0, 0);
    stable_sort(Var.Leaves, [](const Leaf &A, const Leaf &B) {
      return A.Offset < B.Offset;
    });
    for (const Leaf &L : Var.Leaves)
      Var.Size = std::max<unsigned>(Var.Size, divideCeil(L.Offset + L.Size, 8));
    Known[{Var.Name, Var.Line}] = &Var;
  }
}

unsigned VariableTable::function(StringRef Name) const {
  auto It = FunctionIds.find(Name);
  return It == FunctionIds.end() ? Unknown : It->second;
}

const Variable *VariableTable::find(unsigned Function, StringRef Name,
                                    unsigned Line) const {
  const Variable *Var =
      Function == Unknown ? nullptr
                          : Functions[Function].Variables.lookup({Name, Line});
  return Var && !Var->Ambiguous && Var->Size ? Var : nullptr;
}

const Variable *VariableTable::find(const DILocalVariable &Node) const {
  return find(function(Node.getScope()->getSubprogram()->getName()),
              Node.getName(), Node.getLine());
}

} // namespace locfuzz::oracles
