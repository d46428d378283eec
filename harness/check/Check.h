// Judges programs with every oracle.
#pragma once

#include "harness/check/Finding.h"
#include "support/Child.h"

namespace locfuzz {

namespace oracles {
struct Mismatch;
} // namespace oracles
struct Binary;
struct Subject;
class PassWatcher;

struct CheckOptions {
  /// The oracles that cost several more compilations.
  bool Verifiers = true, CodegenDiffers = true, Determinism = true;
  /// Report wrong values, and find the pass to blame for them.
  bool Values = true, Blame = true;
  /// Blame may compile with the location pipeline that was not asked for.
  bool OtherPipeline = true;
  /// Follow the back end's passes, so that a crash can name one.
  bool NameCrashes = true;
  /// Run each wrong value under LLDB.
  bool Confirm = false;
  /// Step with LLDB in place of the emulator.
  bool StepWithLldb = false;
  /// Note the variables that one pipeline shows and the other does not.
  bool CompareAvailability = false;
  /// Keep only what this clang gets right.
  std::string Baseline;
  /// If set, only variables of this name are triaged and reported.
  std::string Focus;
  /// If set, the reference run gives up after so many steps.
  uint64_t MaxSteps = 0;
  /// For a fuzzer's feedback. The verifiers take the watcher's place.
  PassWatcher *Watcher = nullptr;
  std::function<void(const Binary &)> OnBinary;
  /// Sees each wrong value while its binary is still at hand.
  std::function<void(const Subject &, const Binary &, const oracles::Mismatch &,
                     const Finding &)>
      OnWrongValue;
};

/// A program on one target, which is optimised once for all its pipelines.
struct Job {
  Source Program;
  Configuration Config;
  std::vector<std::string> Pipelines;
};

/// Runs the compiler in this process, so the caller must be a Child.
Outcome checkInProcess(const Job &Work, const CheckOptions &Options);

/// Runs each job in a child, so that a crash or a hang is a finding.
/// \p Done receives the outcomes in the order of the jobs.
void checkInChildren(ArrayRef<Job> Jobs, const CheckOptions &Options,
                     unsigned Parallel,
                     function_ref<void(size_t, Outcome)> Done);
Outcome checkInChild(const Job &Work, const CheckOptions &Options);

} // namespace locfuzz
