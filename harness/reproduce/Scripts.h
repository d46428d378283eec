// The files of a reproducer folder that are run: its lit test, and the script
// that shows the finding with stock tools alone.
#pragma once

#include "harness/check/Finding.h"
#include "harness/compile/Unit.h"

namespace locfuzz {

/// Passes while the bug is there, or while a fixed one stays away. It leaves
/// the check's JSON in %t.json.
std::string litTestFor(const Finding &F);

/// Shell commands, to be run in the folder. \p U is the finding's program.
std::string stockScriptFor(const Finding &F, const Unit &U);

} // namespace locfuzz
