// How a stand-in is called. A stand-in takes the place of an undefined
// function: it does nothing and returns zero.
#pragma once

#include "support/LLVM.h"
#include "llvm/IR/CallingConv.h"
#include <cstdint>
#include <optional>
#include <string>

namespace llvm {
class CallBase;
class Function;
} // namespace llvm

namespace locfuzz::oracles {

/// What an emulator must know to return from a stand-in.
struct StandInSignature {
  enum class ResultKind : uint8_t {
    None,
    /// An integer or a pointer.
    Integer,
    Float,
    /// x86's long double, which is returned on the x87 stack.
    X87,
    Vector,
    /// A struct or array that is returned in registers.
    Aggregate,
  };

  CallingConv::ID Convention = CallingConv::C;
  ResultKind Result = ResultKind::None;
  unsigned ResultBits = 0;
  /// If the result is returned through an sret pointer, the number of bytes
  /// there that the stand-in sets to zero.
  std::optional<uint64_t> StructResultSize;
};

StandInSignature standInSignature(const Function &Declaration);

/// Names the part of \p Call that a stand-in in machine code cannot follow,
/// such as "the calling convention 79", or returns nothing if it can follow
/// all of it.
std::optional<std::string> findUnsupportedAbi(const CallBase &Call,
                                              const Function &Callee);

} // namespace locfuzz::oracles
