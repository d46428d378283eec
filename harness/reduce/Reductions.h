// Ways to make a user's program smaller. They need not keep it valid or its
// meaning, since each candidate is checked afresh.
#pragma once

#include "harness/compile/Configuration.h"

namespace locfuzz {

/// The places in one program where one reduction applies.
struct Places {
  size_t Count = 0;
  /// The program with \p Size places edited, from \p First on.
  std::function<std::string(size_t First, size_t Size)> Edit;
};

using Reduction =
    std::function<Places(const std::string &Text, const Configuration &)>;

/// Those that remove most come first.
std::vector<Reduction> reductionsOfC();
std::vector<Reduction> reductionsOfIR();

/// \p Text laid out for reading.
std::string formatC(StringRef Text);

} // namespace locfuzz
