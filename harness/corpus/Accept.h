// Adds reproducers to a folder of known bugs.
#pragma once

#include "harness/corpus/KnownBugs.h"

namespace locfuzz {

/// What the user says of the bugs that are accepted.
struct Annotations {
  std::optional<std::string> Cause, Upstream, Origin, Versions;
  std::optional<BugStatus> Status;

  bool empty() const {
    return !Cause && !Upstream && !Origin && !Versions && !Status;
  }
};

struct Accepted {
  enum ChangeTy { Added, AlreadyKnown, Replaced } Change;
  Reproducer Entry;
};

class Acceptor {
public:
  /// New entries go into \p Folder, which is made if need be. A bug of
  /// \p Elsewhere gets an entry there only if there is something to add to it.
  static Expected<Acceptor> open(std::string Folder, KnownBugs Elsewhere);

  /// An entry that is there keeps all that it has, but for a larger reproducer.
  /// \p Said replaces its notes only if \p Overwrite is set, and otherwise
  /// fills their blanks.
  Expected<Accepted> accept(const Reproducer &Given, const Annotations &Said,
                            bool Overwrite);

  /// What was not done as the user might expect.
  std::vector<std::string> Remarks;

private:
  std::string Folder;
  KnownBugs Elsewhere;
  /// The folder of each entry, by signature.
  StringMap<std::string> Entries;
};

} // namespace locfuzz
