// The oracles that compile a program twice and expect the same output.
#pragma once

#include "harness/check/Binary.h"
#include "harness/check/Finding.h"

namespace locfuzz {

/// The location pipeline must not change the code.
void comparePipelines(const Subject &S, ArrayRef<Built> Binaries,
                      std::vector<Finding> &Findings);
/// Nor must -g.
void compareWithoutDebugInfo(const Subject &S, ArrayRef<Built> Binaries,
                             std::vector<Finding> &Findings);
/// Where the compiler's own data lies must change nothing at all.
void compareProcesses(const Subject &S, ArrayRef<Built> Binaries,
                      std::vector<Finding> &Findings);

} // namespace locfuzz
