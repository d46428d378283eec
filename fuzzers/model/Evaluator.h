// Runs a checked program, to find its opaque calls and its undefined behaviour.

#ifndef LOCFUZZ_FUZZERS_MODEL_EVALUATOR_H
#define LOCFUZZ_FUZZERS_MODEL_EVALUATOR_H

#include "fuzzers/model/Program.h"
#include <cstdint>
#include <optional>
#include <vector>

namespace locfuzz::fuzzers {

constexpr unsigned MaxSteps = 3000;
constexpr unsigned MaxOpaqueCalls = 160;
constexpr unsigned MaxCallDepth = 16;

struct OpaqueCall {
  Opaque Callee;
  /// Zero if the callee takes no argument or takes a pointer.
  uint64_t Argument;

  bool operator==(const OpaqueCall &) const = default;
};

/// Why a run stopped early.
struct Fault {
  enum Reason {
    Operation,  ///< The operator of Where is undefined for its operands.
    Conversion, ///< The value of Where does not fit the type that it needs.
    Bounds,     ///< The second operand of Where leads outside its object.
    Recursion,  ///< The call Where nests too deeply.
    Length ///< The run is too long, and Culprit did the most to make it so.
  } Why;
  Expr *Where = nullptr;
  Stmt *Culprit = nullptr;
};

struct Execution {
  std::vector<OpaqueCall> Calls;
  unsigned Steps = 0;
  std::optional<Fault> Failure;
};

/// Runs \p P, which check() must accept, and updates the Facts of its
/// expressions.
Execution evaluate(Program &P);

} // namespace locfuzz::fuzzers

#endif
