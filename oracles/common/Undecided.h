// The verdict "could not tell", which is neither a finding nor a pass.
#pragma once

#include "oracles/common/LLVM.h"
#include "llvm/Support/Error.h"

namespace locfuzz::oracles {

/// The reasons under which undecided runs are counted.
namespace reason {
inline constexpr StringLiteral UndefinedBehaviour = "undefined-behaviour";
inline constexpr StringLiteral UnspecifiedBehaviour = "unspecified-behaviour";
inline constexpr StringLiteral StepLimit = "step-limit";
inline constexpr StringLiteral MemoryLimit = "memory-limit";
inline constexpr StringLiteral SystemCall = "system-call";
inline constexpr StringLiteral Unsupported = "unsupported";
inline constexpr StringLiteral Link = "link";
inline constexpr StringLiteral Emulator = "emulator";
} // namespace reason

class Undecided : public ErrorInfo<Undecided> {
public:
  static inline char ID;

  Undecided(StringRef Reason, const Twine &Message)
      : Reason(Reason), Message(Message.str()) {}

  void log(raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return inconvertibleErrorCode();
  }

  std::string Reason, Message;
};

inline Error undecided(StringRef Reason, const Twine &Message) {
  return make_error<Undecided>(Reason, Message);
}

} // namespace locfuzz::oracles
