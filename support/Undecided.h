// The answer "could not tell", which is neither a finding nor a pass.
#pragma once

#include "support/Names.h"
#include "llvm/Support/Error.h"

namespace locfuzz {

/// Why something could not be judged. docs/oracles.md explains each.
enum class Reason {
  UndefinedBehaviour,
  UnspecifiedBehaviour,
  StepLimit,
  MemoryLimit,
  SystemCall,
  Unsupported,
  Link,
  Emulator,
  /// The binary describes none of the program's variables.
  NoDebugInfo,
  UnreadableDwarf,
  /// The run never stopped where a described variable was in scope.
  NoVariable,
  Pipeline,
  Debugger,
  Baseline,
  /// The compiler refused the program, or failed in an oracle's own run.
  Compiler,
  WorkerLost,
  InternalError,
  /// The compiler lacks the target or the pipeline, or the program is for
  /// another target. This is counted apart, as nothing went wrong.
  Skipped,
};
LOCFUZZ_NAMES(Reason, "undefined-behaviour", "unspecified-behaviour",
              "step-limit", "memory-limit", "system-call", "unsupported",
              "link", "emulator", "no-debug-info", "unreadable-dwarf",
              "no-variable", "pipeline", "debugger", "baseline",
              "rejected-by-compiler", "worker-lost", "internal-error",
              "skipped")

class Undecided : public ErrorInfo<Undecided> {
public:
  static inline char ID;

  Undecided(Reason Why, const Twine &Message)
      : Why(Why), Message(Message.str()) {}

  void log(raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return inconvertibleErrorCode();
  }

  Reason Why;
  std::string Message;
};

inline Error undecided(Reason Why, const Twine &Message) {
  return make_error<Undecided>(Why, Message);
}

} // namespace locfuzz
