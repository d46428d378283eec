// Answers "did my change break this?" by checking with a second compiler.
#pragma once

#include "harness/check/Job.h"

namespace locfuzz {

class Baseline {
public:
  /// \p Options are those of the check, and name the baseline compiler.
  Baseline(const Source &Program, const CheckOptions &Options)
      : Program(Program), Options(Options) {}

  /// Whether the baseline fails in the same way. Fails with Reason::Baseline
  /// unless the oracle that saw \p Seen gives an answer there too.
  Expected<bool> has(const Observation &Seen);

private:
  const Source &Program;
  const CheckOptions &Options;
  std::map<std::pair<Pipeline, Oracle>, Outcome> Outcomes;
};

} // namespace locfuzz
