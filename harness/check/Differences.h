// The oracles that compile a program twice and expect the same output.
#pragma once

#include "harness/check/Oracles.h"

namespace locfuzz {

/// The location pipeline must not change the code.
Answer comparePipelines(Check &C, Build &B);
/// Nor must -g.
Answer compareWithoutDebugInfo(Check &C, Build &B);
/// Where the compiler's own data lies must change nothing at all.
Answer compareProcesses(Check &C, Build &B);

/// The two compilations whose code differs, for a finding of the first two.
std::pair<Variant, Variant> variantsOf(const Check &C, const Detected &Found);

/// Compiles from the start, and links.
Expected<oracles::Image> rebuildImage(const Check &C, const Variant &How);

/// Runs \p Work in a process whose heap is laid out by \p Seed.
Expected<json::Value> withOtherHeap(unsigned Seed,
                                    function_ref<Expected<json::Value>()> Work);

} // namespace locfuzz
