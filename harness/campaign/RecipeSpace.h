// Which configurations are fuzzed, and how often.
#pragma once

#include "fuzzers/generate/Random.h"
#include "harness/campaign/Input.h"
#include "harness/check/Job.h"

namespace locfuzz {

/// What the user has fixed. Recipes vary the rest.
struct RecipeSpace {
  std::vector<const oracles::Target *> Targets;
  std::vector<Pipeline> Pipelines;
  /// Has no target or pipeline.
  Configuration Config;
  /// Config's level and passes were chosen.
  bool FixedOptimisation = false;
  CheckOptions Checks;

  /// Leaves out, and counts, the targets that the compiler lacks. Fails if it
  /// rejects the user's flags for one of the others, or if the baseline is
  /// broken.
  Error validate(Counters &Skipped);

  Recipe draw(fuzzers::Random &Rng) const;
  /// Draws one or two choices of \p How again.
  void vary(Recipe &How, fuzzers::Random &Rng) const;
  /// The nearest recipe that is in the space and whose choices fit together.
  Recipe confine(Recipe How) const;

  Job jobFor(const Input &In) const;
  CheckOptions optionsFor(const Recipe &How) const;
};

} // namespace locfuzz
