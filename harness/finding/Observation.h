// What an oracle saw. It says nothing of the cause; that is a Diagnosis.
#pragma once

#include "harness/finding/Configuration.h"

namespace locfuzz {

/// The questions that are asked of a binary. check/Oracles.cpp has their table.
enum class Oracle {
  Compilation,
  IRVerifier,
  MachineVerifier,
  DwarfVerifier,
  Behaviour,
  Debugger,
  Values,
  Pipelines,
  DebugFlag,
  Determinism,
};
LOCFUZZ_NAMES(Oracle, "compilation", "ir-verifier", "machine-verifier",
              "dwarf-verifier", "behaviour", "debugger", "values", "pipelines",
              "debug-flag", "determinism")

enum class FindingKind {
  WrongValue,
  Miscompile,
  Crash,
  Hang,
  Verifier,
  CodegenDiffers,
  Nondeterministic,
  Debugger,
};
LOCFUZZ_NAMES(FindingKind, "wrong-value", "miscompile", "crash", "hang",
              "verifier", "codegen-differs", "nondeterministic", "debugger")

/// Whether the variable held the wrong value earlier in the run, later or
/// never.
enum class ValueTiming { None, Stale, Early, NeverHeld };
LOCFUZZ_NAMES(ValueTiming, "", "stale", "early", "never held")

/// Where a run stops to see a wrong value.
struct StopPoint {
  /// The instruction, as a symbol and an offset.
  std::string Symbol;
  uint64_t Offset = 0;
  /// After this many synchronising calls, and on this visit of the whole run.
  unsigned Interval = 0, Visit = 0;
  /// The instruction makes the next synchronising call.
  bool AtCall = false;
};

struct Observation {
  Oracle By = Oracle::Values;
  FindingKind Kind = FindingKind::WrongValue;
  /// The program.
  std::string File;
  Configuration Config;
  std::string Function;
  /// For a kind that is not about a value: one line, and the rest of what the
  /// compiler or the oracle said.
  std::string Message, Detail;

  /// The other fields are for a wrong value. This is the scalar leaf: "buf[1]".
  std::string Variable;
  /// The source file that the two lines are in, and the text of Line.
  std::string SourceFile, SourceLine;
  unsigned Line = 0, DeclaredAt = 0;
  std::string Expected, Shown;
  ValueTiming Timing = ValueTiming::None;
  /// The DWARF expression.
  std::string Location;
  StopPoint Stop;
  /// Counts opaque calls from 1. Output functions have a Callee and no number.
  unsigned Call = 0;
  std::string Callee;
  /// Later opaque calls at which the same location is wrong again.
  std::vector<unsigned> LaterCalls;

  bool isAboutValue() const { return !Variable.empty(); }
  bool isCrashOrHang() const { return By == Oracle::Compilation; }
  bool hasSameVariable(const Observation &Other) const {
    return std::tie(Function, Variable, DeclaredAt) ==
           std::tie(Other.Function, Other.Variable, Other.DeclaredAt);
  }
  /// The `locfuzz check` that finds this again.
  Command command() const;
  /// The location pipelines that it takes to see this.
  std::vector<Pipeline> pipelines() const;
};

} // namespace locfuzz
