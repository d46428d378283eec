// Shrinks a generated program on its model, and simplifies its recipe.
#pragma once

#include "harness/campaign/RecipeSpace.h"

namespace locfuzz {

/// Leaves in \p Folder a thorough reproducer of \p Wanted, which \p In shows.
/// Compiles only in children. Fails, and writes nothing, if the finding does
/// not come back. \p Remarks is as for writeReproducer.
Error minimise(const RecipeSpace &Choices, Input In, const Finding &Wanted,
               StringRef Folder, std::vector<std::string> &Remarks);

} // namespace locfuzz
