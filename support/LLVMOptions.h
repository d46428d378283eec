// LLVM's options are process-wide. These set them for one piece of work only,
// so that one compilation cannot change the next.
#pragma once

#include "support/Program.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm::cl {
class Option;
} // namespace llvm::cl

namespace locfuzz {

class ScopedOptions {
public:
  ScopedOptions() = default;
  ScopedOptions(const ScopedOptions &) = delete;
  /// Gives each option that was set its default again.
  ~ScopedOptions();

  /// Takes flags as opt does: "-name", "-name=value", or "-name" and "value".
  Error set(ArrayRef<std::string> Flags);

private:
  SmallVector<cl::Option *> Changed;
};

/// Whether an option, named without its dash, is set at this moment.
bool isOptionSet(StringRef Name);

} // namespace locfuzz
