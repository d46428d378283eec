// Keeps a stored program from having the compiler read the user's files.
#pragma once

#include "harness/compile/Source.h"

namespace locfuzz {

/// Fails unless each file that \p Program names, in any branch of its
/// conditionals, is in its own folder or on the compiler's search path.
Error checkIncludes(const Source &Program);

} // namespace locfuzz
