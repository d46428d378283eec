// What checking gives: the findings, and how much was and was not judged.
#pragma once

#include "harness/finding/Finding.h"
#include "support/Undecided.h"

namespace locfuzz {

using Counters = std::map<std::string, uint64_t>;

/// How many binaries got each answer from one oracle.
struct Answers {
  uint64_t Pass = 0, Fail = 0, Undecided = 0;
};
LOCFUZZ_DECLARE_JSON(Answers)

struct Stats {
  uint64_t Programs = 0;
  /// Pairs of program and configuration that were run, and on which no oracle
  /// was undecided.
  uint64_t Binaries = 0;
  uint64_t ValuesCompared = 0, Unavailable = 0;
  /// Of generated programs, as C.
  uint64_t Lines = 0;
  /// Of the reference runs.
  uint64_t Steps = 0;
  /// By configuration.
  Counters ValuesByConfig, AssignedAtCalls, ShownAtCalls, Skipped;
  /// By reason: binaries that could not be judged, and values that were not.
  Counters Inconclusive, NotJudged;
  /// By the oracle's name.
  std::map<std::string, Answers> Oracles;

  Answers &answersOf(Oracle Asked) { return Oracles[nameOf(Asked).str()]; }
  /// Whether \p Asked said pass or fail, and was never undecided.
  bool hasAnswered(Oracle Asked) const;
  void countUndecided(Reason Why) { ++Inconclusive[nameOf(Why).str()]; }
  /// The binaries whose values were judged, which leaves out a miscompiled one.
  uint64_t judged() const;
  /// The others that were asked for: those, the inconclusive ones, and those on
  /// which the compiler crashed or hung.
  uint64_t unjudged() const;
  /// Whether \p Seen would have been seen again if it were still there.
  bool wouldShow(const Observation &Seen) const;

  Stats &operator+=(const Stats &Other);
};
LOCFUZZ_DECLARE_JSON(Stats)

/// A long run meets the odd program that it cannot judge. If those are more
/// than a tenth, or nothing was judged at all, its silence proves nothing.
inline bool isTooLittleJudged(uint64_t Judged, uint64_t Unjudged) {
  return !Judged || Unjudged * 9 > Judged;
}

/// Why the counts of \p What cannot show that a compiler is clean, if they
/// cannot.
std::optional<std::string> doubtAbout(const Twine &What, const Stats &Counts);

struct Outcome {
  std::vector<Finding> Findings;
  /// Findings of which the baseline compiler could not say if it has them too.
  std::vector<Finding> Uncompared;
  Stats Counts;
  /// Why something was not judged or was skipped, and other remarks.
  std::vector<std::string> Notes;
  /// Why the input was refused.
  std::vector<std::string> Errors;

  /// The errors and notes as one line.
  std::string reasons() const;

  Outcome &operator+=(Outcome Other);
};
LOCFUZZ_DECLARE_JSON(Outcome)

} // namespace locfuzz
