// A first run of a linked program, which ignores its debug info. It detects a
// miscompile, and records what the second run, which judges values, must know
// in advance: where the calls and the epilogues are, and where objects live.
#pragma once

#include "oracles/emulate/Image.h"
#include "oracles/judge/Judge.h"
#include "llvm/ADT/BitVector.h"
#include <string>
#include <vector>

namespace locfuzz::oracles {

struct Survey {
  struct Call {
    /// The address of the call instruction, and how many instructions have run
    /// up to and including it.
    uint64_t Address, Step;
    bool IsTailCall;
  };

  /// How the program first departs from the reference, if it does.
  std::string Divergence;
  /// The synchronising calls, up to any divergence.
  std::vector<Call> Calls;
  /// Set at the offset in the code of each instruction of an epilogue.
  BitVector Epilogue;
  AddressMap Addresses;
  uint64_t Steps = 0;
};

Expected<Survey> survey(const Image &Program, const Reference &Ref);

} // namespace locfuzz::oracles
