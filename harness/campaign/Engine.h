// Joins the generator and the oracles to libFuzzer. A process has one engine.
#pragma once

#include "harness/campaign/RecipeSpace.h"
#include "harness/campaign/YieldModel.h"
#include <deque>

namespace locfuzz {

/// One input, run.
struct Attempt {
  /// With its features.
  Input Given;
  /// Has the best finding for each signature and configuration.
  Outcome Result;
  /// What made it from the input before.
  StringRef Mutator;
};

class Engine {
public:
  explicit Engine(const RecipeSpace &Choices);
  virtual ~Engine() = default;

  /// Hands this process to libFuzzer for good.
  [[noreturn]] void run(const Command &Flags);

  size_t mutate(StringRef Text, StringRef Other, MutableArrayRef<uint8_t> Out,
                unsigned Seed);
  void test(StringRef Text);

  /// Inputs that were run before. They join libFuzzer's corpus by the features
  /// that are stored with them, without being compiled again.
  std::deque<std::string> Imports;
  /// If false, every program is generated afresh.
  bool Guided = true;

protected:
  virtual void starting(StringRef Text) {}
  /// libFuzzer sees the features that this leaves.
  virtual void finished(Attempt &Done) = 0;

  const RecipeSpace &Choices;
  /// How many inputs were not a fuzzer's, and so were not tested.
  uint64_t Unreadable = 0;

private:
  /// The best of several draws. One costs a fiftieth of what checking does.
  auto mostPromising(unsigned Draws, auto Draw) const {
    auto Best = Draw();
    while (--Draws)
      if (auto Next = Draw(); Learnt.scoreOf(Next) > Learnt.scoreOf(Best))
        Best = std::move(Next);
    return Best;
  }

  YieldModel Learnt;
  std::optional<std::vector<uint64_t>> Imported;
  StringRef Mutator;
};

/// Leaves one finding for each signature and configuration, and counts a
/// program that the compiler rejects as inconclusive.
void condense(Outcome &Result);

} // namespace locfuzz
