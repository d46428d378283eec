// Runs a campaign: shares the cores between workers and reductions, replaces
// workers that die, and tells the user how it goes.
#pragma once

#include "harness/campaign/Store.h"

namespace locfuzz {

struct Plan {
  /// 0 is no limit.
  double Seconds = 0;
  uint64_t Runs = 0;
  unsigned Jobs = 1;
  bool Guided = true, Reduces = true;
};

/// Returns when the plan is done, or on SIGINT or SIGTERM, with notes for the
/// user.
Expected<std::vector<std::string>> supervise(Store &Folder,
                                             const Space &Choices,
                                             const KnownBugs &Known,
                                             const Plan &Wanted);

} // namespace locfuzz
