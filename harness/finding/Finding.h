// A finding: an observation, what triage made of it, and what LLDB shows.
#pragma once

#include "harness/finding/Observation.h"

namespace locfuzz {

struct Diagnosis {
  /// By the name that opt or llc takes. Empty if no pass could be blamed.
  std::string Pass;
  /// The title by which findings are grouped, and known bugs recognised.
  std::string Signature;
  /// The variable's records on either side of the guilty pass.
  std::string Before, After;
  /// Which change to the IR or MIR was the guilty one, as PassWatcher counts
  /// them, or 0.
  unsigned Change = 0;
};

enum class LldbVerdict { NotRun, Confirmed, Unavailable, Disagrees };
LOCFUZZ_NAMES(LldbVerdict, "", "confirmed", "unavailable", "disagrees")

struct LldbAnswer {
  LldbVerdict Verdict = LldbVerdict::NotRun;
  std::string Shown;
  /// LLDB's number for the variable's frame.
  unsigned Frame = 0;
};

struct Finding {
  Observation Seen;
  Diagnosis Cause;
  LldbAnswer Lldb;

  const std::string &signature() const { return Cause.Signature; }
};
LOCFUZZ_DECLARE_JSON(Finding)

/// Whether \p Other, from another compiler and so with another signature, is
/// the finding \p F itself and not just some failure of the same program.
bool isSameFinding(const Finding &F, const Finding &Other);

/// The finding with this signature that a person can best check: one at a call
/// if there is one.
std::optional<Finding> bestWith(ArrayRef<Finding> Findings,
                                StringRef Signature);

} // namespace locfuzz
