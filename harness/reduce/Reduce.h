// Shrinks a user's C or IR while it keeps one finding.
#pragma once

#include "harness/check/Check.h"

namespace locfuzz {

/// Leaves a thorough reproducer of \p Wanted, which \p Program shows, in the
/// existing \p Folder. The best program so far is there at every moment, and an
/// interrupt ends the search with it.
Expected<Finding> reduceProgram(const Source &Program, const Finding &Wanted,
                                StringRef Baseline, StringRef Folder);

} // namespace locfuzz
