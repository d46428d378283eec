// What the oracles find, and how much they judged.
#pragma once

#include "harness/compile/Configuration.h"
#include <map>

namespace locfuzz {

namespace kind {
inline constexpr StringLiteral WrongValue = "wrong-value",
                               Miscompile = "miscompile", Crash = "crash",
                               Hang = "hang", Verifier = "verifier",
                               CodegenDiffers = "codegen-differs",
                               Nondeterministic = "nondeterministic",
                               Debugger = "debugger";
} // namespace kind

/// Where a run stops to see a wrong value.
struct StopPoint {
  /// The instruction, as a symbol and an offset.
  std::string Symbol;
  uint64_t Offset = 0;
  /// After this many synchronising calls, and on this visit of the whole run.
  unsigned Interval = 0, Visit = 0;
  /// The instruction makes the next synchronising call.
  bool AtCall = false;
  /// The line on which the variable is declared.
  unsigned DeclaredAt = 0;
  /// LLDB's number for the variable's frame, once LLDB has been there.
  unsigned Frame = 0;
};

struct Finding {
  std::string Kind;
  /// The program, and the source file that its lines refer to.
  std::string File, SourceFile;
  Configuration Config;
  std::string Function, Variable;
  unsigned Line = 0;
  std::string SourceLine;
  /// Counts opaque calls from 1. Output functions have a Callee and no number.
  unsigned Call = 0;
  std::string Callee;
  /// Later opaque calls at which the same location is wrong again.
  std::vector<unsigned> LaterCalls;
  std::string Expected, Shown;
  /// "stale", "early" or "never held".
  std::string Timing;
  /// The DWARF expression.
  std::string Location;
  StopPoint Stop;
  /// For the other kinds: one line, and what else there is to say.
  std::string Message, Detail;

  std::string Pass, Signature;
  /// The variable's records on either side of the guilty pass.
  std::string Before, After;
  /// Which change to the IR or MIR was the guilty one, from 1, or 0.
  unsigned Change = 0;
  bool Known = false;
  /// "confirmed", "unavailable", "disagrees" or nothing, and what LLDB showed.
  std::string Lldb, LldbShown;
  std::string Reproducer;
  /// In a campaign, how many programs had this signature.
  uint64_t Count = 0;
  /// Of a known bug: a sentence on the cause, the report in LLVM's tracker,
  /// where the program came from, and the compilers that have the bug.
  std::string Cause, Upstream, Origin, Versions;
  /// Nothing while it is open, or "limitation" or "fixed".
  std::string Status;

  /// The `locfuzz check` that finds this again.
  Command command() const;
};

json::Value toJSON(const Finding &);
bool fromJSON(const json::Value &, Finding &, json::Path);

using Counters = std::map<std::string, uint64_t>;

struct Stats {
  uint64_t Programs = 0, Binaries = 0, ValuesCompared = 0, Unavailable = 0;
  /// Of generated programs, as C.
  uint64_t Lines = 0;
  /// Of the reference runs.
  uint64_t Steps = 0;
  /// By configuration.
  Counters ValuesByConfig, AssignedAtCalls, ShownAtCalls, Skipped;
  /// By reason: binaries that could not be judged, and values that were not.
  Counters Inconclusive, NotJudged;

  Stats &operator+=(const Stats &Other);
};

json::Value toJSON(const Stats &);
bool fromJSON(const json::Value &, Stats &, json::Path);

struct Outcome {
  std::vector<Finding> Findings;
  Stats Counts;
  /// Why something was not judged or was skipped, and other remarks.
  std::vector<std::string> Notes;
  /// Why the input was refused.
  std::vector<std::string> Errors;

  Outcome &operator+=(Outcome Other);
};

json::Value toJSON(const Outcome &);
bool fromJSON(const json::Value &, Outcome &, json::Path);

/// The version of every JSON document that locfuzz prints or stores.
inline constexpr int64_t FormatVersion = 1;

/// Reads a value that this process or its child wrote.
template <typename T> T fromOwnJSON(const json::Value &Value) {
  T Result;
  json::Path::Root Root;
  if (!fromJSON(Value, Result, Root))
    reportFatalInternalError(Root.getError());
  return Result;
}

} // namespace locfuzz
