// The known bugs: a folder of reproducer folders, each with one signature.
#pragma once

#include "harness/check/Finding.h"

namespace locfuzz {

/// Reads the finding.json of a reproducer folder. Its paths lead into \p
/// Folder.
Expected<Finding> readFinding(const Twine &Folder);

/// The reproducer folders that \p Paths are or hold, as a corpus or a campaign
/// does.
Expected<std::vector<std::string>> reproducersIn(ArrayRef<std::string> Paths);

Expected<std::vector<Finding>> findingsIn(ArrayRef<std::string> Paths);

class KnownBugs {
public:
  static Expected<KnownBugs> read(ArrayRef<std::string> Directories);

  bool contains(StringRef Signature) const {
    return Entries.contains(Signature);
  }
  void mark(MutableArrayRef<Finding> Findings) const;

  /// By signature.
  StringMap<Finding> Entries;
};

/// Keeps the findings with exactly this signature if there are any, and
/// otherwise those whose signature contains it.
void keepSignature(std::vector<Finding> &Findings, StringRef Signature);

} // namespace locfuzz
