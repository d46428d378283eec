// Steps IR as a debugger would if its records were lowered faithfully, so that
// the IR after any pass can be judged like a binary.
#pragma once

#include "oracles/judge/Judge.h"
#include "oracles/reference/Tracker.h"

namespace locfuzz::oracles {

/// The origin of each reading is the VariableState that gave it. Lexical scopes
/// are ignored, because the back end computes their ranges afresh.
class IRStepper : public Tracker {
public:
  /// Stops once interval \p LastInterval is over.
  IRStepper(Interpreter &Machine, Judge &Verdicts, VariableFilter Filter,
            unsigned LastInterval = ~0U);

  /// Fails if the IR cannot be run, as when it has undefined behaviour.
  Error run();

  /// The calls, their arguments or the result differ from the reference's.
  bool Diverged = false;

protected:
  void stepping(Activation &Frame) override;
  void calling(const ExternalCall &Call) override;
  void leaving(Activation &Frame) override;
  void changed(unsigned, unsigned, uint64_t, uint64_t) override {
    Dirty = true;
  }

  Judge &Verdicts;
  unsigned Interval = 0;

private:
  unsigned siteOf(const DILocalScope *Scope, const DILocation *InlinedAt);
  static ShownVariable show(const TrackedFrame &Frame, unsigned Instance);

  unsigned LastInterval;
  /// Whether any variable may have changed since it was last judged.
  bool Dirty = false;
  /// False if the run was stopped at LastInterval.
  bool Finished = true;
};

} // namespace locfuzz::oracles
