// One way of compiling a program.
#pragma once

#include "oracles/target/Target.h"
#include "support/JSON.h"
#include "support/Names.h"
#include "support/Program.h"

namespace locfuzz {

/// How the back end tracks variable locations. Default is the compiler's
/// choice.
enum class Pipeline { InstrRef, DbgValue, Default };
LOCFUZZ_NAMES(Pipeline, "instr-ref", "dbg-value", "default")

enum class OptLevel { O0, O1, O2, O3, Os, Oz, Og };
LOCFUZZ_NAMES(OptLevel, "0", "1", "2", "3", "s", "z", "g")

/// "-O2"
inline std::string flagOf(OptLevel Level) { return "-O" + nameOf(Level).str(); }

struct Configuration {
  const oracles::Target *Target = nullptr;
  Pipeline Locations = Pipeline::Default;
  /// With Passes it applies to the back end alone.
  OptLevel Level = OptLevel::O2;
  std::optional<std::string> Passes;
  /// Flags for clang. Those after -mllvm apply to IR too.
  Command CFlags;
  /// As llc takes them: -fast-isel, -global-isel, -mcpu= and -debugger-tune=.
  Command LlcFlags;
  /// The path of an external clang, or nothing for the linked LLVM.
  std::string CC;
  Command Plugins;
  bool Debugify = false;
  /// Functions to call, and argument vectors for them, in place of main.
  Command Entries, Arguments;
  /// For each run of the optimiser or the back end, in seconds. 0 suits the
  /// limit to the size of the program.
  unsigned Timeout = 0;

  Configuration with(Pipeline Other) const {
    Configuration Copy = *this;
    Copy.Locations = Other;
    return Copy;
  }

  /// Whether it takes an external compiler or a plugin that \p Other lacks.
  bool needsMoreToolsThan(const Configuration &Other) const {
    return (!CC.empty() && Other.CC.empty()) ||
           Plugins.size() > Other.Plugins.size();
  }

  /// "x86_64/instr-ref"
  std::string name() const;
  /// "x86_64/instr-ref -O2"
  std::string describe() const;
  /// The options of `locfuzz check` that give this configuration, or the same
  /// with several \p Pipelines.
  Command options(ArrayRef<Pipeline> Pipelines = {}) const;
};
LOCFUZZ_DECLARE_JSON(Configuration)

} // namespace locfuzz
