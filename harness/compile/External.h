// An external clang, of any version from 4 on.
#pragma once

#include "harness/compile/Unit.h"

namespace locfuzz {

/// The first line of `--version`. Fails if \p Path is not a clang.
Expected<std::string> compilerVersion(StringRef Path);

/// That of the configuration's compiler, or of the linked LLVM.
Expected<std::string> compilerVersion(const Configuration &Config);

/// Fails with Undecided, to be counted as skipped, if the configuration's
/// compiler lacks its target or its pipeline. Asks each compiler only once.
Error checkSupported(const Configuration &Config);

/// Runs the configuration's compiler on the unit's C. Its output is the object
/// file, unless \p Extra says otherwise.
Expected<Completed> runExternal(const Unit &U, const Configuration &Config,
                                const Command &Extra = {});

} // namespace locfuzz
