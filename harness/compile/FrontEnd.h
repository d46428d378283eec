// Clang's front end, in this process.
#pragma once

#include "harness/compile/Unit.h"

namespace locfuzz {

/// Turns the unit's C into \p Input, and gives the unit clang's settings.
Error runFrontEnd(Unit &U, OwnedModule &Input);

} // namespace locfuzz
