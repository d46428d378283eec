// Makes a random program from a seed.

#ifndef LOCFUZZ_FUZZERS_GENERATE_GENERATOR_H
#define LOCFUZZ_FUZZERS_GENERATE_GENERATOR_H

#include "fuzzers/model/Program.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <vector>

namespace locfuzz::fuzzers {

/// The program terminates, has no undefined behaviour, makes at least one
/// opaque call, and is the same on every host.
Program generate(uint64_t Seed);

/// Returns the features that \p P has, in the order of allFeatures().
std::vector<llvm::StringRef> featuresOf(const Program &P);
std::vector<llvm::StringRef> allFeatures();

} // namespace locfuzz::fuzzers

#endif
