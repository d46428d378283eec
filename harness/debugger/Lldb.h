// LLDB on a real executable, as a second opinion and as an oracle of its own.
#pragma once

#include "harness/check/Binary.h"
#include "harness/check/Finding.h"

namespace locfuzz {

/// Records in each finding what LLDB shows for the mismatch of \p Code that it
/// describes.
Error confirmWithLldb(
    const Subject &S, const Binary &Code,
    ArrayRef<std::pair<const oracles::Mismatch *, Finding *>> Wrong);

/// Steps the whole of \p B under LLDB, and replaces its verdicts by LLDB's.
/// What LLDB shows and the DWARF does not say becomes a `debugger` finding.
Error stepWithLldb(const Subject &S, Built &B, std::vector<Finding> &Findings);

} // namespace locfuzz
