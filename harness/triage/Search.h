// Blame by execution: runs the IR between passes to find the one after which a
// variable reads wrong and stays wrong.
#pragma once

#include "harness/compile/Compile.h"
#include "harness/triage/Blame.h"
#include "harness/triage/Witness.h"

namespace locfuzz {

/// One run of the optimiser or of the back end under a watcher. It first hands
/// its input to \p Start, and in the end its output to \p Finish.
using Compilation =
    function_ref<void(PassWatcher &, function_ref<void(Module &)> Start,
                      function_ref<void(Module &)> Finish)>;

/// Diagnoses the suspects that some IR pass of \p Compile makes wrong, and
/// returns how each suspect reads in the end.
std::vector<Sighting> searchIRPasses(const Subject &S, Witness &Observer,
                                     ArrayRef<Suspect *> Suspects,
                                     Compilation Compile,
                                     PassWatcher *Also = nullptr);

} // namespace locfuzz
