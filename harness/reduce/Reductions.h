// The ways to make a program smaller, those that remove most first. Those for C
// and IR need not keep it valid, since each candidate is checked afresh.
#pragma once

#include "harness/finding/Configuration.h"
#include "harness/reduce/Engine.h"
#include <vector>

namespace locfuzz {

std::vector<Reduction> reductionsOfC(const Configuration &Config);
std::vector<Reduction> reductionsOfIR(const Configuration &Config);
/// For a serialised generated program. Every candidate is valid, terminates and
/// has no undefined behaviour.
std::vector<Reduction> reductionsOfModel();

/// \p Text laid out for reading.
std::string formatC(StringRef Text);

inline std::optional<std::string> ifShorter(std::string Text, StringRef Old) {
  return Text.size() < Old.size() ? std::optional(std::move(Text))
                                  : std::nullopt;
}

} // namespace locfuzz
