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

/// What one run did, apart from the runs before it in the same folder.
struct RunSummary {
  Stats Counts;
  /// It met a signature that is not known.
  bool MetNew = false;
  std::vector<std::string> Notes;
};

/// Returns when the plan is done, on SIGINT or SIGTERM, or once it is plain
/// that no program can be judged.
Expected<RunSummary> supervise(Store &Folder, const RecipeSpace &Choices,
                               const KnownBugs &Known, const Plan &Wanted);

} // namespace locfuzz
