// LLDB on a real executable, as a second opinion and as an oracle of its own.
#pragma once

#include "harness/check/Binary.h"
#include "harness/check/Finding.h"

namespace locfuzz {

/// Records what LLDB shows for each wrong value of \p B among \p Findings.
Error confirmWithLldb(const Subject &S, const Built &B,
                      std::vector<Finding> &Findings);

/// Steps the whole of \p B under LLDB, and replaces its verdicts and its wrong
/// values among \p Findings by LLDB's. What LLDB shows and the DWARF does not
/// say becomes a `debugger` finding.
Error stepWithLldb(const Subject &S, Built &B, std::vector<Finding> &Findings);

} // namespace locfuzz
