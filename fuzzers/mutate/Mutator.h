// Changes programs for a coverage-guided fuzzer.
//
// Results are valid, terminate, have no undefined behaviour and make an opaque
// call. Their size stays near that of generated programs.

#ifndef LOCFUZZ_FUZZERS_MUTATE_MUTATOR_H
#define LOCFUZZ_FUZZERS_MUTATE_MUTATOR_H

#include "fuzzers/model/Program.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <vector>

namespace locfuzz::fuzzers {

constexpr unsigned MinMutantLines = 25;
constexpr unsigned MaxMutantLines = 100;

/// Returns the name of the mutator that changed \p P.
llvm::StringRef mutate(Program &P, uint64_t Seed);
std::vector<llvm::StringRef> allMutators();

/// Copies statements from \p Other, with the routines and globals that they
/// use. Leaves \p Into as it is if nothing fits.
void crossOver(Program &Into, const Program &Other, uint64_t Seed);

} // namespace locfuzz::fuzzers

#endif
