// A first run of a linked program, without its debug info. It finds a
// miscompile, and learns what a run that judges values must know in advance.
#pragma once

#include "oracles/emulate/Image.h"
#include "oracles/judge/Judge.h"
#include "llvm/ADT/BitVector.h"

namespace locfuzz::oracles {

struct Survey {
  struct Call {
    /// The instruction that makes the call, and its number in the run.
    uint64_t Address, Step;
    bool IsTailCall;
  };

  /// How the program first departs from the reference, if it does.
  std::string Divergence;
  /// The synchronising calls, up to any divergence.
  std::vector<Call> Calls;
  /// By offset in the code: the frame is already partly gone.
  BitVector Epilogue;
  AddressMap Addresses;
  uint64_t Steps = 0;
};

Expected<Survey> survey(const Image &Program, const Reference &Ref);

} // namespace locfuzz::oracles
