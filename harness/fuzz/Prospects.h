// Learns which generator features and recipe choices lead to rare bugs.
//
// What has been seen only once or twice tells where the unseen lies (the
// estimate of Good and Turing). A common bug is worth nothing, so whatever
// leads only to those, known or not, is chosen less.
#pragma once

#include "harness/fuzz/Input.h"

namespace locfuzz {

class Prospects {
public:
  void learn(const Input &In, const Outcome &Result);

  /// Above 0 if it promises more than the average input.
  double of(const Recipe &How) const;
  double of(const fuzzers::Program &P) const;

private:
  struct Choice {
    unsigned Inputs = 0;
    /// By signature.
    SmallDenseMap<unsigned, unsigned> Hits;
    double Promise = 0;
  };
  double sum(ArrayRef<std::string> Names) const;
  double worthOf(const Choice &Each) const;

  StringMap<unsigned> Signatures;
  StringMap<Choice> Choices;
  Choice All;
};

} // namespace locfuzz
