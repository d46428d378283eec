// Checks in child processes, so that a crash or a hang of the compiler is a
// finding, and one of locfuzz's own loses as little as it can.
#pragma once

#include "harness/check/Job.h"

namespace locfuzz {

/// \p Done receives the outcomes in the order of the jobs.
void checkInChildren(ArrayRef<Job> Jobs, const CheckOptions &Options,
                     unsigned Parallel,
                     function_ref<void(size_t, Outcome)> Done);
Outcome checkInChild(const Job &Work, const CheckOptions &Options);

} // namespace locfuzz
