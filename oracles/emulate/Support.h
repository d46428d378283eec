// The compiler's support routines, such as __aeabi_idiv, as real machine code.
#pragma once

#include "oracles/target/Target.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <vector>

namespace locfuzz::oracles {

struct SupportRoutines {
  /// The contents of layout::Support, as far as it is used.
  std::vector<uint8_t> Memory;
  StringMap<uint64_t> Symbols;
};

/// Reads the routines the first time that they are asked for.
Expected<const SupportRoutines &> supportRoutines(const Target &T);

} // namespace locfuzz::oracles
