// Runs reproducer folders through lit, and says what became of each bug.
#pragma once

#include "harness/campaign/KnownBugs.h"

namespace locfuzz {

namespace result {
inline constexpr StringLiteral StillFails = "still-fails", Fixed = "fixed",
                               Different = "fails-differently",
                               Regressed = "regressed",
                               CouldNotRun = "could-not-run";
} // namespace result

struct Replayed {
  std::string Folder, Signature, Result;
  /// What it shows now, or why it could not run.
  std::string Detail;
};

struct Replay {
  std::string Compiler;
  std::vector<Replayed> Entries;

  size_t count(StringRef Result) const;
  std::string junit() const;
};

json::Value toJSON(const Replay &);
bool fromJSON(const json::Value &, Replay &, json::Path);

/// \p Compiler is an external clang, or nothing for each folder's own.
Expected<Replay> replay(ArrayRef<std::string> Folders,
                        const std::string &Compiler, const KnownBugs &Known,
                        unsigned Jobs);

} // namespace locfuzz
