// The linked LLVM's back end.
#pragma once

#include "harness/compile/PassWatcher.h"
#include "harness/compile/Unit.h"

namespace locfuzz {

/// Returns the object file, and spoils \p M. Fails if the pipeline that ran was
/// not the one asked for.
Expected<std::string> generateCode(const Unit &U, Pipeline Locations, Module &M,
                                   PassWatcher *Watcher = nullptr);

/// Repeats a compilation that has succeeded, for the sake of \p Watcher.
inline void watchBackEnd(const Unit &U, Pipeline Locations, Module &M,
                         PassWatcher &Watcher) {
  // It can only fail on its options, which are as they were the first time.
  consumeError(generateCode(U, Locations, M, &Watcher).takeError());
}

} // namespace locfuzz
