// What attributes, metadata and assumptions promise about a single value. The
// three spell the same promises in different ways.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/IR/Attributes.h"
#include "llvm/Support/Alignment.h"
#include <cstdint>

namespace llvm {
class ConstantRange;
class Instruction;
class MDNode;
} // namespace llvm

namespace locfuzz::oracles {

struct ValuePromises {
  // A value that breaks one of these is poison.
  const ConstantRange *Range = nullptr;
  /// The operands of !range, which may have several ranges.
  const MDNode *RangeList = nullptr;
  FPClassTest ExcludedClasses = fcNone;
  Align Alignment;
  bool NonNull = false;

  // Breaking one of these is undefined behaviour.
  bool NoUndef = false;
  uint64_t Dereferenceable = 0, DereferenceableOrNull = 0;

  static ValuePromises of(AttributeSet Attributes);
  /// The promises in the metadata of a load, a call or an inttoptr.
  static ValuePromises of(const Instruction &I);

  /// Adds the attribute \p Kind, unless it promises nothing about the value.
  void add(Attribute::AttrKind Kind, uint64_t Argument);
  /// Whether a stand-in's result, all of whose bits are zero, keeps them all.
  bool allowZero() const;
};

} // namespace locfuzz::oracles
