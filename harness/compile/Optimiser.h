// The linked LLVM's optimiser.
#pragma once

#include "harness/compile/PassWatcher.h"
#include "harness/compile/Unit.h"

namespace locfuzz {

/// Loads pass plugins for the rest of the process.
Error loadPlugins(const Command &Paths);

/// \p Passes as a list of module passes, which other such lists can be joined
/// to. Fails if opt, with the plugins that are loaded, would reject it.
Expected<std::string> asModulePasses(StringRef Passes);

void optimise(const Unit &U, Module &M, PassWatcher *Watcher = nullptr);

} // namespace locfuzz
