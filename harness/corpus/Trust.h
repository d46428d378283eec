// A stored folder may come from anyone. It is data: it runs no program, and
// reads or writes no file of the user's, that the command line does not name.
#pragma once

#include "harness/compile/Source.h"
#include "harness/corpus/Reproducer.h"

namespace locfuzz {

/// Makes \p Stored fit to be compiled, and returns its program. The compiler,
/// plugins and flags of \p Named, which are the command line's, take the place
/// of the folder's own. Fails if the folder has links, or needs a compiler, a
/// plugin or a doubtful flag that is not named.
Expected<Source> admit(Reproducer &Stored, const Configuration &Named);

/// Fails if a pass of this pipeline would read or write a file.
Error checkStoredPasses(StringRef Passes);

} // namespace locfuzz
