// The known bugs: folders of reproducer folders, each with one signature.
#pragma once

#include "harness/corpus/Reproducer.h"
#include "llvm/ADT/StringMap.h"

namespace locfuzz {

/// Those that come with locfuzz.
std::string shippedBugsFolder();
/// Where `accept` keeps the user's own by default. Empty if there is no home.
std::string usersBugsFolder();

class KnownBugs {
public:
  /// Of two entries with one signature, that of the earlier folder counts.
  static Expected<KnownBugs> read(ArrayRef<std::string> Folders);

  /// The entry with this signature, fixed or not, or null.
  const Reproducer *find(StringRef Signature) const;
  /// A bug that was fixed and comes back is news, and so is not contained.
  bool contains(StringRef Signature) const;
  /// Says in \p Item whether it is known, and what is known of it.
  Listing mark(Listing Item) const;

private:
  StringMap<Reproducer> Entries;
};

} // namespace locfuzz
