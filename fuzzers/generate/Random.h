// A random number generator that gives the same numbers everywhere.
//
// C++ does not define the order in which function arguments are evaluated, so
// never draw random numbers in two arguments of one call. The items of a braced
// list are evaluated in order.

#ifndef LOCFUZZ_FUZZERS_GENERATE_RANDOM_H
#define LOCFUZZ_FUZZERS_GENERATE_RANDOM_H

#include "llvm/ADT/ArrayRef.h"
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <numeric>

namespace locfuzz::fuzzers {

/// SplitMix64.
class Random {
public:
  explicit Random(uint64_t Seed) : State(Seed) {}

  uint64_t next() {
    uint64_t Z = State += 0x9e3779b97f4a7c15;
    Z = (Z ^ (Z >> 30)) * 0xbf58476d1ce4e5b9;
    Z = (Z ^ (Z >> 27)) * 0x94d049bb133111eb;
    return Z ^ (Z >> 31);
  }

  unsigned below(size_t Bound) { return next() % Bound; }
  /// Both ends are included.
  int between(int Low, int High) { return Low + int(below(High - Low + 1)); }
  bool percent(unsigned Chance) { return below(100) < Chance; }

  template <typename Range> auto &pick(Range &&Items) {
    return std::data(Items)[below(std::size(Items))];
  }
  template <typename T> T pick(std::initializer_list<T> Items) {
    return Items.begin()[below(Items.size())];
  }

  /// Picks an index with a probability proportional to its weight. At least one
  /// weight must be positive.
  unsigned weighted(llvm::ArrayRef<unsigned> Weights) {
    unsigned Left = below(std::accumulate(Weights.begin(), Weights.end(), 0u));
    unsigned I = 0;
    while (Left >= Weights[I])
      Left -= Weights[I++];
    return I;
  }

private:
  uint64_t State;
};

} // namespace locfuzz::fuzzers

#endif
