// Learns which generator features and recipe choices lead to rare bugs.
//
// A signature that has been met only once or twice suggests that unseen ones
// lie near it (the Good-Turing estimate). So each hit is weighted by its
// signature's rarity, and choices that lead only to common bugs are made less
// often.
#pragma once

#include "harness/campaign/Input.h"
#include "harness/finding/Outcome.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace locfuzz {

class YieldModel {
public:
  void learn(const Input &In, const Outcome &Result);

  /// Above 0 if it is likelier than the average input to find a rare bug.
  double scoreOf(const Recipe &How) const;
  double scoreOf(const fuzzers::Program &P) const;

private:
  struct Choice {
    unsigned Inputs = 0;
    /// By signature.
    SmallDenseMap<unsigned, unsigned> Hits;
    double Score = 0;
  };
  double sum(ArrayRef<std::string> Names) const;
  double worthOf(const Choice &Each) const;

  StringMap<unsigned> Signatures;
  StringMap<Choice> Choices;
  Choice All;
};

} // namespace locfuzz
