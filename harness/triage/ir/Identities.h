// Numbers for IR values and debug records, by which triage recognises them
// after a pass. An address would not do: a pass may free one object, and make
// another in the same place.
#pragma once

#include "support/LLVM.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/ValueMap.h"

namespace locfuzz {

/// 0 stands for no object.
using ObjectId = unsigned;

/// A process has at most one at a time.
class Identities {
public:
  Identities();
  Identities(const Identities &) = delete;
  ~Identities();

  ObjectId of(const Value *V);
  ObjectId of(const DbgVariableRecord *Record);
  /// Whether the value with this number has not been deleted.
  bool survives(ObjectId Id) const;

private:
  struct KeepOnReplacement : ValueMapConfig<const Value *> {
    enum { FollowRAUW = false };
  };

  ValueMap<const Value *, ObjectId, KeepOnReplacement> Values;
  DenseMap<const void *, ObjectId> Records;
  ObjectId Last = 0;
};

} // namespace locfuzz
