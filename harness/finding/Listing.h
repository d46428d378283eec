// A finding as a command prints it, with what else the command knows of it.
#pragma once

#include "harness/finding/Finding.h"
#include "harness/finding/KnownBug.h"

namespace locfuzz {

struct Listing {
  Finding What;
  /// A known bug that is not fixed has its signature.
  bool Known = false;
  KnownBug Notes;
  /// Its reproducer folder, if it has one.
  std::string Folder;
  /// In a campaign, how many programs had its signature.
  uint64_t Count = 0;
  /// The baseline compiler could not say whether it has this finding too.
  bool Uncompared = false;
};

/// One flat object, as in finding.json and in the output of --json.
json::Value toJSON(const Listing &);

} // namespace locfuzz
