// A program made ready for one target: its input IR, and the settings with
// which stock clang, or stock opt and llc, would compile that.
#pragma once

#include "harness/compile/Configuration.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

namespace locfuzz {

/// A module that owns its context.
struct OwnedModule {
  std::unique_ptr<LLVMContext> Context;
  std::unique_ptr<Module> IR;

  OwnedModule();
  OwnedModule(OwnedModule &&) = default;
  Module &operator*() const { return *IR; }
  Module *operator->() const { return IR.get(); }
};

/// What clang's driver decides about the optimiser.
struct ClangTuning {
  bool Unroll, Interleave, Interchange, Vectorise, SLP, MergeFunctions,
      TrackAssignments;
};

struct Unit {
  Source Program;
  Configuration Config;
  /// The input IR, as text or bitcode. Empty if the program makes its own.
  std::string IR;
  /// IR is not the program's own text or the front end's own output.
  bool Rewritten = false;
  /// Set if clang would do the whole compilation, and not opt and llc.
  std::optional<ClangTuning> Clang;
  bool PositionIndependent = false;
  /// Owned by a cache, as making one costs as much as compiling a program.
  TargetMachine *Machine = nullptr;

  /// A fresh copy of the input IR.
  OwnedModule load() const;
  std::string printIR() const;
  unsigned timeout() const;
};

/// How the cause of a death starts if the compiler rejected the program.
inline constexpr StringLiteral DiagnosedError = "error: ";

/// Fails with Undecided, or with any other error if the input is bad.
/// \p Input receives the first copy of the input IR.
Expected<Unit> prepare(const Source &Program, const Configuration &Config,
                       OwnedModule &Input);

/// Bitcode that reads back to the same use lists, on which passes depend.
std::string writeBitcode(const Module &M);
/// Reads IR that is known to be valid.
OwnedModule loadIR(StringRef IR, const Configuration &Config);

/// Sets an option of LLVM, given as "-name" or "-name=value".
Error setLLVMOption(StringRef Flag);

} // namespace locfuzz
