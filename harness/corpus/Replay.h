// Checks reproducer folders again, and says what became of each bug.
#pragma once

#include "harness/corpus/KnownBugs.h"

namespace locfuzz {

enum class ReplayResult {
  StillFails,
  Fixed,
  Different,
  Regressed,
  CouldNotRun
};
LOCFUZZ_NAMES(ReplayResult, "still-fails", "fixed", "fails-differently",
              "regressed", "could-not-run")

struct Replayed {
  std::string Folder, Signature;
  ReplayResult Result = ReplayResult::CouldNotRun;
  /// What it shows now, or why it could not run.
  std::string Detail;
  /// It could not run because it is not for this compiler, so nothing is amiss.
  bool Skipped = false;

  bool isNews() const {
    return Result == ReplayResult::Different ||
           Result == ReplayResult::Regressed;
  }
};

struct Replay {
  std::string Compiler;
  std::vector<Replayed> Entries;

  size_t count(ReplayResult Result) const;
  std::string junit() const;
};
LOCFUZZ_DECLARE_JSON(Replay)

/// \p Named has the compiler, plugins and flags of the command line.
Expected<Replay> replay(ArrayRef<std::string> Folders,
                        const Configuration &Named, const KnownBugs &Known,
                        unsigned Jobs);

} // namespace locfuzz
