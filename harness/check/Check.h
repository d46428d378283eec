// The check of one program on one target: it compiles, asks each oracle, and
// counts the answers. The compiler may crash, so it belongs in a child process.
#pragma once

#include "harness/check/Job.h"
#include "harness/compile/Compiler.h"
#include "oracles/step/Binary.h"
#include <deque>

namespace locfuzz {

/// The program in one location pipeline.
struct Build {
  Pipeline Locations;
  /// The compiler has crashed, hung or rejected the program.
  bool Refused = false;
  /// Each is set once its oracle has got that far.
  std::optional<std::string> Object;
  std::unique_ptr<oracles::Binary> Code;
  std::shared_ptr<const oracles::Image> WithoutDebugInfo;
  /// Code's verdicts are on what LLDB shows.
  bool SteppedWithLldb = false;
  /// Why the first oracle that was undecided was so.
  std::optional<Reason> Undecided;
};

/// A finding with what it was found in, which only this process has.
struct Detected {
  Finding What;
  const Build *Where = nullptr;
  /// For a wrong value.
  const oracles::Mismatch *Value = nullptr;
  /// The baseline compiler could not say whether it has this finding too.
  bool Uncompared = false;
};

/// What a checking process gives to noteStep. Oracles follow in their order.
enum CheckStep : unsigned { Optimising, Explaining, FirstOracle };

class Check {
public:
  /// \p OnProgress is given the outcome so far, before anything that could lose
  /// it.
  Check(const Job &Work, const CheckOptions &Options,
        function_ref<void(const Outcome &)> OnProgress = {})
      : Work(Work), Options(Options), OnProgress(OnProgress) {}

  Outcome run();

  /// For triage to call whenever it has something worth keeping.
  void reportProgress();
  void note(const Build &B, const Twine &Text);
  /// A finding with nothing but its oracle, kind and configuration.
  Detected newFinding(Oracle By, FindingKind Kind, const Build &B) const;
  /// Those of Found that the outcome has: a variable's leaf once for each
  /// cause, at a call if it shows at one.
  std::vector<Detected *> listed();

  const Job &Work;
  const CheckOptions &Options;
  std::optional<Unit> U;
  /// Null if the reference run gave no answer, for the reason that follows.
  std::unique_ptr<oracles::Reference> Ref;
  std::optional<Undecided> NoReference;
  std::unique_ptr<Compilation> Compiled;
  std::deque<Build> Builds;
  std::vector<Detected> Found;

private:
  void choosePipelines();
  Error runReference(Module &Input);
  Error prepare();
  void ask(Oracle Asked, size_t Index);
  void giveUp(Build &B, Error E);
  void compareWithBaseline();
  void compareAvailability(const Build &A, const Build &B);
  void count(const Build &B);
  Outcome outcome();

  function_ref<void(const Outcome &)> OnProgress;
  /// All of the outcome but its findings.
  Outcome Result;
};

inline Outcome checkInProcess(const Job &Work, const CheckOptions &Options) {
  return Check(Work, Options).run();
}

} // namespace locfuzz
