// Folders that are removed however the process ends.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace locfuzz {

/// Runs \p Work with a new, private folder. Its path starts with \p Prefix,
/// which is taken to be in the system's temporary folder unless it is absolute.
Error inTemporaryFolder(function_ref<Error(StringRef)> Work,
                        const Twine &Prefix = "locfuzz");

} // namespace locfuzz
