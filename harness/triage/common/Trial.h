// Trials: compilations with something changed, to see whether a fault remains.
#pragma once

#include "harness/check/Check.h"

namespace locfuzz {

/// A trial that cannot be judged says nothing, either way.
enum class TrialResult { Gone, Shows, Undecided };

/// Runs and steps a trial's object. Returns null if that cannot be done.
std::unique_ptr<oracles::Binary> judgeTrial(const Check &C,
                                            Expected<std::string> Object);

/// Whether \p Trial has the fault of \p Probe, as far as can be told of another
/// compilation.
TrialResult hasFault(const oracles::Binary *Trial,
                     const oracles::Mismatch &Probe);
TrialResult hasMiscompile(const oracles::Binary *Trial);

/// Of trials 0 to \p Last, the first in which the fault shows, given that it
/// shows in the last. Returns nothing if undecided trials hide the place.
std::optional<size_t> firstShowing(size_t Last,
                                   function_ref<TrialResult(size_t)> Try);

} // namespace locfuzz
