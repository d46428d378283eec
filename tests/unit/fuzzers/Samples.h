// Programs for the tests to work on.

#ifndef LOCFUZZ_TESTS_UNIT_FUZZERS_SAMPLES_H
#define LOCFUZZ_TESTS_UNIT_FUZZERS_SAMPLES_H

#include "fuzzers/generate/Generator.h"
#include "fuzzers/model/Legalise.h"
#include "fuzzers/mutate/Mutator.h"

namespace locfuzz::fuzzers {

/// A generated program for an even seed, and for an odd one a descendant of
/// one.
inline Program sample(uint64_t Seed) {
  Program P = generate(Seed);
  for (uint64_t Step = 0; Seed % 2 && Step != Seed % 40; ++Step) {
    if (Step % 5 == 4)
      crossOver(P, generate(Seed + Step), Seed * 100 + Step);
    else
      mutate(P, Seed * 100 + Step);
  }
  return P;
}

inline bool needsNoRepair(Program P) { return isLegal(P); }
inline std::vector<OpaqueCall> callsOf(Program P) { return evaluate(P).Calls; }

} // namespace locfuzz::fuzzers

#endif
