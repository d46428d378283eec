// Links a binary as a real, static Linux executable.
#pragma once

#include "oracles/step/Binary.h"
#include "support/Program.h"

namespace locfuzz::oracles {

/// C that defines whatever \p Linked leaves undefined, but for the library
/// functions that really work. None of those reaches a file or the network.
Expected<std::string> externalsOf(const Image &Linked, const Reference &Ref);

/// The arguments with which clang links an object and its externals.
Command linkFlags(const Target &T, StringRef Object, StringRef Externals,
                  StringRef Output);

/// Writes the executable at \p Path, and returns the addresses that the
/// binary's symbols have in it.
Expected<StringMap<uint64_t>>
linkExecutable(const Binary &Code, const Reference &Ref, StringRef Path);

} // namespace locfuzz::oracles
