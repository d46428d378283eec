// A campaign's fuzzing process. It reports each program and waits for an
// answer, so the supervisor pauses it by not answering. It writes no file.
#pragma once

#include "harness/campaign/RecipeSpace.h"
#include "harness/corpus/KnownBugs.h"
#include "support/Channel.h"

namespace locfuzz {

struct WorkerReport {
  Outcome Result;
  /// The input, if it has a finding or reached something new to the worker.
  std::string Text;
  bool Novel = false;
  /// Its mutator, and then its generator features, as the keys of
  /// Shard::Applied.
  std::vector<std::string> Origins;

  /// Of the worker and its children, so far.
  double CpuSeconds = 0;
  uint64_t Memory = 0;
};
LOCFUZZ_DECLARE_JSON(WorkerReport)

struct WorkerSetup {
  const RecipeSpace &Choices;
  const KnownBugs &Known;
  /// The programs that have had each signature.
  Counters Met;
  std::vector<std::string> Corpus;
  /// An input that the worker before this one died of, or nothing.
  std::string FatalInput;
  uint64_t Seed;
  bool Guided;
};

/// An answer is an array of the inputs that other workers have added.
[[noreturn]] void work(WorkerSetup Given, const Channel &Supervisor);

} // namespace locfuzz
