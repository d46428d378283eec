// What a team has recorded about a bug, beside its reproducer.
#pragma once

#include "support/JSON.h"
#include "support/Names.h"

namespace locfuzz {

/// A fixed bug is news if it comes back.
enum class BugStatus { Open, Limitation, Fixed };
LOCFUZZ_NAMES(BugStatus, "open", "limitation", "fixed")

struct KnownBug {
  /// A sentence on the cause, the report in LLVM's tracker, where the program
  /// came from, and the compilers that have the bug.
  std::string Cause, Upstream, Origin, Versions;
  BugStatus Status = BugStatus::Open;

  bool isFixed() const { return Status == BugStatus::Fixed; }

  /// Takes from \p Other what this leaves blank.
  void fillFrom(const KnownBug &Other);
  bool operator==(const KnownBug &) const = default;
};
LOCFUZZ_DECLARE_JSON(KnownBug)

} // namespace locfuzz
