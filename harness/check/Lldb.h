// LLDB on a real executable, as an oracle of its own and as a second opinion.
#pragma once

#include "harness/check/Oracles.h"

namespace locfuzz {

/// Steps the whole of \p B under LLDB, and replaces its verdicts by LLDB's.
/// Fails on what LLDB shows and the DWARF does not say.
Answer stepWithLldb(Check &C, Build &B);

/// Records in each wrong value that is listed what LLDB shows for it.
void confirmWithLldb(Check &C);

} // namespace locfuzz
