// Shrinks a user's C or IR while it keeps one finding.
#pragma once

#include "harness/check/Job.h"

namespace locfuzz {

/// A program, and the finding that it shows.
struct Example {
  Source Program;
  Finding Bug;
};

struct Candidate {
  std::optional<Finding> Found;
  /// Of its reference run.
  uint64_t Steps;
};

/// Whether \p Program shows the signature of \p Wanted, and at a call if that
/// does. Unless \p Isolate is set, a crash ends this process.
Candidate tryCandidate(const Finding &Wanted, Source Program,
                       const CheckOptions &Options, bool Isolate);

/// The same finding in a form of the program that needs no other file, as far
/// as there is one, and under the name that it has in a reproducer folder.
Expected<Example> standAlone(const Example &Given);

/// \p OnBetter is called in a child, with each smaller program. An interrupt
/// ends the search with the best one so far.
Example reduceProgram(const Example &Start, StringRef Baseline,
                      function_ref<Error(StringRef)> OnBetter);

} // namespace locfuzz
