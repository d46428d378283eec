// The IR or MIR on either side of the pass that a finding blames.
#pragma once

#include "harness/compile/Source.h"
#include "harness/finding/Finding.h"

namespace locfuzz {

/// Returns files by name: before.ll or before.mir, which is what the pass is
/// given, and pass.diff, with variables named and metadata left out. There are
/// none if the pass or its input is unknown. Compiles in a child.
Expected<json::Value> viewGuiltyPass(const Finding &F, const Source &Program);

} // namespace locfuzz
