// What to check, and how thoroughly.
#pragma once

#include "harness/compile/PassWatcher.h"
#include "harness/compile/Source.h"
#include "harness/finding/Outcome.h"
#include <set>

namespace locfuzz {

class Check;

/// A program on one target, which is optimised once for all its pipelines.
struct Job {
  Source Program;
  Configuration Config;
  std::vector<Pipeline> Pipelines;
};

using OracleSet = std::set<Oracle>;

/// All but the debugger.
OracleSet usualOracles();
/// Those that need no further compilation.
OracleSet cheapOracles();
/// \p Wanted, and those whose work it builds on.
OracleSet oraclesFor(Oracle Wanted);

struct CheckOptions {
  OracleSet Oracles = usualOracles();
  /// Finds the causes, once the oracles' observations have been reported.
  void (*Triage)(Check &) = nullptr;
  /// Triage has died once, and leaves out what is likeliest to make it die.
  bool Cautious = false;
  /// Follow the back end's passes, so that a crash can name one.
  bool NameCrashes = true;
  /// Run each wrong value under LLDB.
  bool Confirm = false;
  /// Note the variables that one pipeline shows and the other does not.
  bool CompareAvailability = false;
  /// Keep only what this clang gets right.
  std::string Baseline;
  /// If set, only variables of this name are triaged and reported.
  std::string Focus;
  /// If set, a program whose reference run fails, or takes more steps than
  /// this, is not even compiled.
  uint64_t MaxSteps = 0;
  /// Nor is one whose reference run has no variable.
  bool NeedsVariable = false;
  /// For a fuzzer's feedback.
  PassWatcher *Watcher = nullptr;
  /// Oracles that ended an earlier process on this job, and so are undecided.
  std::map<Oracle, std::pair<Reason, std::string>> Lost;
};

} // namespace locfuzz
