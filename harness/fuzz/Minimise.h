// Shrinks a generated program on its model, and simplifies its recipe.
#pragma once

#include "harness/fuzz/Input.h"

namespace locfuzz {

/// Leaves in \p Folder a thorough reproducer of \p Wanted, which \p In shows,
/// and returns its finding. Compiles only in children. Fails, and
/// writes nothing, if the finding does not come back.
Expected<Finding> minimise(const Space &Choices, Input In,
                           const Finding &Wanted, StringRef Folder);

} // namespace locfuzz
