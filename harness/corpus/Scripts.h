// The files of a reproducer folder that are run: its lit test, and the script
// that shows the finding with stock tools alone.
#pragma once

#include "harness/compile/Unit.h"
#include "harness/finding/Finding.h"
#include "harness/finding/KnownBug.h"

namespace locfuzz {

/// Passes while the bug is there, or while a fixed one stays away.
std::string litTestFor(const Finding &F, BugStatus Status);

/// reproduce.sh, to be run in the folder. \p U is the finding's program.
std::string stockScriptFor(const Finding &F, const Unit &U);
/// The commands of such a script, without the lines that find the tools.
StringRef commandsOf(StringRef Script);

} // namespace locfuzz
