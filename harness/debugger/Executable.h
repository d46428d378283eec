// Links a binary as a real, static Linux executable.
#pragma once

#include "harness/check/Binary.h"
#include "support/Program.h"

namespace locfuzz {

/// C that defines whatever \p Linked leaves undefined, but for the library
/// functions that really work. None of those reaches a file or the network.
Expected<std::string> externalsOf(const oracles::Image &Linked,
                                  const oracles::Reference &Ref);

/// The arguments with which clang links an object and its externals.
Command linkFlags(const oracles::Target &T, StringRef Object,
                  StringRef Externals, StringRef Output);

/// The program that runs the target's executables, or nothing if the host does.
StringRef qemuFor(const oracles::Target &T);
/// One without SVE, among whose registers LLDB cannot find the floats.
StringRef qemuProcessorFor(const oracles::Target &T);

/// Writes the executable at \p Path, and returns the addresses that the
/// binary's symbols have in it.
Expected<StringMap<uint64_t>> linkExecutable(const Binary &Code,
                                             const oracles::Reference &Ref,
                                             StringRef Path);

} // namespace locfuzz
