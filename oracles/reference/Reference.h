// The reference: what the input IR's own debug records say when it is run.
#pragma once

#include "oracles/common/Contents.h"
#include "oracles/interpret/Interpreter.h"
#include "oracles/library/StandIn.h"
#include "oracles/reference/History.h"
#include "oracles/reference/Variable.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace locfuzz::oracles {

/// A range of the interpreter's addresses.
struct ObjectRange {
  uint64_t Start = 0, Size = 0;
  /// The symbol of a global.
  std::string Name;
};

struct CallArgument {
  uint64_t Bits;
  unsigned Width;
  bool IsFloat;
  /// Every correct compilation passes these very bits.
  bool Exact;
  /// The local or heap object that a pointer lets escape, if any.
  uint64_t ObjectStart = 0, ObjectSize = 0;
};

/// A frame of the reference at a call. Calls share it for as long as it does
/// not change.
struct FrameSnapshot {
  const FrameSnapshot *Caller;
  unsigned Function, Line;
  /// The variables in scope. Only leaves that can be judged are known.
  SmallVector<std::pair<const Variable *, const Contents *>, 0> Variables;
};

/// A synchronising call. The compiler may neither move nor remove it, so it
/// marks the same moment in the reference and in any compiled run.
struct SyncCall {
  StringRef Callee;
  ExternalKind Kind;
  /// Counts opaque calls from 1. It is 0 for output and exits.
  unsigned Number;
  unsigned Line;
  /// For a variadic function, the number of parameters before the ellipsis.
  std::optional<unsigned> FixedArguments;
  SmallVector<CallArgument, 1> Arguments;
  const FrameSnapshot *Innermost;
};

/// A function as reached by one chain of calls. Recursion is folded into the
/// outermost activation.
struct CallContext {
  unsigned Parent, Function, CallLine;
};

/// A function or variable that the program uses and does not define.
struct External {
  ExternalKind Kind;
  /// The size of a variable, which a function does not have.
  std::optional<uint64_t> DataSize;
  /// How a function is called. The reference run is undecided if it reaches a
  /// call that findUnsupportedAbi rejects.
  StandInSignature Signature;
};

struct Reference {
  static constexpr unsigned NoContext = ~0U;

  explicit Reference(const Module &M) : Variables(M) {}

  VariableTable Variables;
  unsigned PointerBits = 64;
  std::string Entry;
  StringMap<External> Externals;
  /// In order of address.
  std::vector<ObjectRange> Globals;

  std::vector<SyncCall> Calls;
  /// What the entry function returns, if that is an exact integer.
  std::optional<APInt> Result;
  uint64_t Steps = 0;

  std::vector<CallContext> Contexts;
  /// For each function, whether it called itself, directly or not.
  std::vector<bool> Recursive;
  /// The history of each leaf, by context and variable.
  std::map<std::pair<unsigned, unsigned>, std::vector<History>> Histories;

  std::deque<FrameSnapshot> FrameStorage;
  std::deque<Contents> ContentsStorage;
};

/// Fails with Undecided if the program has no single right behaviour, or is
/// past a limit. The result does not refer to \p M.
Expected<std::unique_ptr<Reference>> recordReference(const Module &M,
                                                     const RunOptions &Options);

} // namespace locfuzz::oracles
