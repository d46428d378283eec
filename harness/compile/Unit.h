// A program made ready for one target: its input IR, and the settings with
// which stock tools would compile that.
#pragma once

#include "harness/compile/Clang.h"

namespace locfuzz {

struct Unit {
  Source Program;
  Configuration Config;
  /// The input IR, as text or bitcode. Empty if the program makes its own.
  std::string IR;
  /// IR is not the program's own text or the front end's own output, as when it
  /// was given a main.
  bool Rewritten = false;
  /// If set, clang stands in for llc, and also for opt unless Config has
  /// passes of its own.
  std::optional<ClangJob> Clang;
  /// Those of the configuration, with those that its flags come to.
  Command LLVMOptions, Plugins;
  bool PositionIndependent = false;
  /// Owned by cachedMachine. Null if the unit is only for a reference run.
  TargetMachine *Machine = nullptr;
  /// What the user may not expect of this compilation.
  std::vector<std::string> Notes;

  /// Whether one run of clang makes the object from the C.
  bool isPlainC() const { return Clang && !Rewritten && !Config.Passes; }
  /// A fresh copy of the input IR.
  OwnedModule load() const;
  /// Reads IR that was made from the input.
  OwnedModule reload(StringRef Saved) const;
  std::string inputAsText() const;
  /// For one run of the optimiser or the back end, in seconds.
  unsigned timeout() const;
};

enum class UnitPurpose {
  LinkedLLVM,
  /// Another compiler gets the flags and plugins, which may be its own.
  ReferenceOnly
};

/// Fails with Undecided, or with any other error if the input is bad.
/// \p Input receives the first copy of the input IR.
Expected<Unit> prepare(const Source &Program, const Configuration &Config,
                       OwnedModule &Input,
                       UnitPurpose Purpose = UnitPurpose::LinkedLLVM);

} // namespace locfuzz
