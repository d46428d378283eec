// Answers "did my change break this?" by checking with a second compiler.
#pragma once

#include "harness/check/Check.h"

namespace locfuzz {

/// Keeps the findings for which the baseline compiler is judged and right.
void dropWhatBaselineHas(const Job &Work, const CheckOptions &Options,
                         Outcome &Result);

} // namespace locfuzz
