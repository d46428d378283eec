// Runs the back end again with one thing changed, to see if a fault remains.
#pragma once

#include "harness/triage/common/Trial.h"
#include "harness/triage/machine/MachineLog.h"

namespace locfuzz {

/// Each trial is compiled once. It is null if it cannot be judged.
class BackEndTrials {
public:
  BackEndTrials(const Check &C, Pipeline Locations)
      : C(C), Locations(Locations) {}

  /// Without the optional passes from \p Position on, or without that one
  /// alone.
  const oracles::Binary *without(unsigned Position, bool Alone = false);
  const oracles::Binary *whole() { return without(1 << 20); }
  /// The same code, with each conditional move marked as making a new value.
  const oracles::Binary *withConditionalMovesMarked();

  using Test = function_ref<TrialResult(const oracles::Binary *)>;
  using Entries = ArrayRef<const MachineLog::Entry *>;
  /// A plugin's pass without which the fault is gone, if there is one.
  const MachineLog::Entry *guiltyPlugin(Entries Passes, Test Try);
  /// The one of the optional \p Passes with which the fault first shows, if the
  /// trials establish one.
  const MachineLog::Entry *bisect(Entries Passes, Test Try);

private:
  const oracles::Binary *run(int Key, PassWatcher &Change);

  const Check &C;
  Pipeline Locations;
  std::map<int, std::unique_ptr<oracles::Binary>> Results;
};

} // namespace locfuzz
