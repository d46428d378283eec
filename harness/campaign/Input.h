// What the fuzzer varies: a generated program, and a recipe for compiling it.
#pragma once

#include "fuzzers/model/Program.h"
#include "harness/finding/Configuration.h"

namespace locfuzz {

/// How the program reaches LLVM: as C for clang; as IR from a front end, with
/// and without assignment tracking; or as IR with PHIs.
enum class InputForm { C, Tracked, Allocas, SSA };
LOCFUZZ_NAMES(InputForm, "c", "tracked", "allocas", "ssa")

/// These two are named by llc's flags. The first value is llc's own choice.
enum class Selector { Default, Fast, Global };
LOCFUZZ_NAMES(Selector, "", "-fast-isel", "-global-isel")
enum class DebuggerTuning { Default, Lldb };
LOCFUZZ_NAMES(DebuggerTuning, "", "-debugger-tune=lldb")

/// The costly oracles that run as well as the cheap ones.
enum class ExtraOracles { None, Verifiers, DebugFlag, Determinism };
LOCFUZZ_NAMES(ExtraOracles, "", "verifier", "codegen-differs",
              "nondeterministic")

struct Recipe {
  std::string Target = "x86_64";
  OptLevel Level = OptLevel::O2;
  InputForm Form = InputForm::C;
  /// In place of the level's pipeline. Empty for the back end alone.
  std::optional<std::string> Passes;
  Selector Selection = Selector::Default;
  /// "-mcpu=atom", or nothing.
  std::string Cpu;
  DebuggerTuning Tuning = DebuggerTuning::Default;
  bool FramePointer = false, Dwarf4 = false;
  ExtraOracles Extra = ExtraOracles::None;

  Command llcFlags() const;
  bool operator==(const Recipe &) const = default;
};

struct Input {
  Recipe How;
  fuzzers::Program Program;
  /// What it reached when it was run, if that is stored with it.
  std::vector<uint64_t> Features;

  /// Two lines of JSON: the recipe and features, and then the program.
  std::string str() const;
  /// Accepts any bytes.
  static Expected<Input> parse(StringRef Text);
  /// Much faster than parse. There are none if \p Text is not an input.
  static std::vector<uint64_t> featuresIn(StringRef Text);
};

} // namespace locfuzz
