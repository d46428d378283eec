// A campaign's fuzzing process. It reports each program and waits for an
// answer, so the supervisor pauses it by not answering. It writes no file.
#pragma once

#include "harness/campaign/KnownBugs.h"
#include "harness/fuzz/Input.h"
#include "support/Channel.h"

namespace locfuzz {

struct Report {
  Outcome Result;
  /// The input, if it has a finding or reached something new to the worker.
  std::string Text;
  bool Novel = false;
  /// As the keys of Part::Applied.
  std::vector<std::string> Makers;

  /// Of the worker and its children, so far.
  double CpuSeconds = 0;
  uint64_t Memory = 0;
};
json::Value toJSON(const Report &);
bool fromJSON(const json::Value &, Report &, json::Path);

struct Briefing {
  const Space &Choices;
  const KnownBugs &Known;
  /// The programs that have had each signature.
  Counters Met;
  std::vector<std::string> Corpus;
  /// An input that the worker before this one died of, or nothing.
  std::string Suspect;
  uint64_t Seed;
  bool Guided;
};

/// An answer is an array of the inputs that other workers have added.
[[noreturn]] void work(Briefing Given, const Channel &Supervisor);

} // namespace locfuzz
