// A campaign as one HTML page that needs nothing else, and as a short summary.
#pragma once

#include "harness/campaign/Campaign.h"
#include "harness/corpus/Replay.h"

namespace locfuzz {

struct Overview {
  Campaign State;
  /// With the known bugs marked.
  std::vector<Listing> Findings;
  const KnownBugs &Known;
  std::optional<Replay> Corpus;
};

/// The page's script, in page/, puts every string into the document as text.
Expected<std::string> htmlPage(const Overview &Night);
std::string markdownSummary(const Overview &Night);

} // namespace locfuzz
