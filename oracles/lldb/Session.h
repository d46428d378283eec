// Takes a debugger to stops that the emulator has made, and reads the same
// variables there. So a program runs natively only after it has run in the
// emulator without a system call.
#pragma once

#include "oracles/step/Binary.h"
#include "support/Program.h"

namespace locfuzz::oracles {

/// What the DWARF says at one stop, and what the debugger shows there.
struct Visit {
  Stop When;
  std::vector<ShownFrame> Said, Shown;
  /// The debugger's number for each frame.
  std::vector<unsigned> Indices;
};

struct Session {
  explicit Session(const Reference &Ref) : Verdicts(Ref) {}

  /// Runs \p Code in the emulator and then under \p Debugger, or LLDB if that
  /// is empty. Afterwards Verdicts has judged nothing, and is ready for Shown.
  Error run(const Binary &Code, function_ref<bool(const Stop &)> Wanted,
            Command Debugger = {});

  void judge(const Visit &At);

  Judge Verdicts;
  /// In the order of the run.
  std::vector<Visit> Visits;
};

} // namespace locfuzz::oracles
