// Remembers which bytes were read and written, to check promises that two sets
// of accesses never overlap.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/AddressRanges.h"
#include "llvm/ADT/MapVector.h"

namespace llvm {
class Instruction;
class MDNode;
} // namespace llvm

namespace locfuzz::oracles {

struct Access {
  AddressRange Bytes;
  bool IsWrite;
};

struct AccessLog {
  AddressRanges Read, Written;

  void add(const Access &New) {
    (New.IsWrite ? Written : Read).insert(New.Bytes);
  }
  /// Whether \p New overlaps a logged access, and one of the two is a write.
  bool conflictsWith(const Access &New) const;
};

/// Checks the !alias.scope and !noalias metadata of one activation.
class AliasScopeLog {
public:
  static bool hasScopes(const Instruction &I);

  /// Starts new instances of the scopes in \p List, which say nothing about
  /// earlier accesses.
  void declare(const MDNode &List);
  /// Logs an access by \p I, or by a function that it calls. Returns false if
  /// the metadata says that it does not alias an earlier access, and it does.
  bool add(const Instruction &I, const Access &New);
  size_t size() const { return Logs.size(); }

private:
  MapVector<const Instruction *, AccessLog> Logs;
};

} // namespace locfuzz::oracles
