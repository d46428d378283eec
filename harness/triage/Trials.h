// Compiles a binary again with one thing changed, to see if a fault remains.
#pragma once

#include "harness/check/Binary.h"
#include "harness/triage/MachineLog.h"

namespace locfuzz {

/// Whether \p Other has the fault of \p Probe, as far as can be told of another
/// compilation.
bool hasFault(const Binary &Other, const oracles::Mismatch &Probe);

/// Each trial is compiled once. It is null if it cannot be judged.
class Trials {
public:
  Trials(const Subject &S, StringRef Pipeline) : S(S), Pipeline(Pipeline) {}

  /// Without the optional passes from \p Position on, or without that one
  /// alone.
  const Binary *without(unsigned Position, bool Alone = false);
  const Binary *whole() { return without(1 << 20); }
  /// The same code, with each conditional move marked as making a new value.
  const Binary *withConditionalMovesMarked();

  using Predicate = function_ref<bool(const Binary &)>;
  using Entries = ArrayRef<const MachineLog::Entry *>;
  /// A plugin's pass without which the fault is gone, if there is one.
  const MachineLog::Entry *guiltyPlugin(Entries Passes, Predicate Fails);
  /// The one of the optional \p Passes with which the fault first shows, if
  /// any.
  const MachineLog::Entry *bisect(Entries Passes, Predicate Fails);

private:
  const Binary *run(int Key, PassWatcher &Change);

  const Subject &S;
  StringRef Pipeline;
  std::map<int, std::optional<Binary>> Results;
};

} // namespace locfuzz
