// A campaign as one HTML page that needs nothing else, and as a short summary.
#pragma once

#include "harness/campaign/Campaign.h"
#include "harness/replay/Replay.h"

namespace locfuzz {

struct Overview {
  Campaign State;
  /// With the known bugs marked.
  Outcome Result;
  const KnownBugs &Known;
  std::optional<Replay> Corpus;
};

/// The page's script, in page/, puts every string into the document as text.
Expected<std::string> htmlPage(const Overview &Of);
std::string markdownSummary(const Overview &Of);

} // namespace locfuzz
