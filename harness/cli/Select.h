// Finds the findings that a command is asked about.
#pragma once

#include "harness/cli/Options.h"

namespace locfuzz::cli {

/// Keeps the findings with exactly this signature if there are any, and
/// otherwise those whose signature contains it. A note counts the others.
void keepSignature(Outcome &Result, StringRef Signature);

/// The findings with the wanted signature in a file, or in a reproducer folder.
/// \p Program receives what was read.
Expected<Outcome> checkFileOrFolder(const Request &R, StringRef Path,
                                    Source &Program);

} // namespace locfuzz::cli
