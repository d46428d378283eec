// The known bugs: a folder of reproducer folders, each with one signature.
#pragma once

#include "harness/check/Finding.h"

namespace locfuzz {

/// Reads the finding.json of a reproducer folder. Its paths lead into \p
/// Folder.
Expected<Finding> readFinding(const Twine &Folder);

class KnownBugs {
public:
  /// No path means no bugs.
  static Expected<KnownBugs> read(StringRef Directory);

  bool contains(StringRef Signature) const {
    return Folders.contains(Signature);
  }
  void mark(MutableArrayRef<Finding> Findings) const;

  /// By signature.
  StringMap<std::string> Folders;
};

/// Keeps the findings with exactly this signature if there are any, and
/// otherwise those whose signature contains it.
void keepSignature(std::vector<Finding> &Findings, StringRef Signature);

} // namespace locfuzz
