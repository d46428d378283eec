// Modules that own their context, and reading and writing them.
#pragma once

#include "support/LLVM.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace locfuzz {

/// An error that LLVM diagnoses in the module ends the process with dieWith,
/// and a cause that starts with this.
inline constexpr StringLiteral DiagnosedError = "error: ";

struct OwnedModule {
  std::unique_ptr<LLVMContext> Context;
  std::unique_ptr<Module> IR;

  OwnedModule();
  OwnedModule(OwnedModule &&) = default;
  /// The old module must go before its context does.
  OwnedModule &operator=(OwnedModule Other) {
    std::swap(Context, Other.Context);
    std::swap(IR, Other.IR);
    return *this;
  }
  Module &operator*() const { return *IR; }
  Module *operator->() const { return IR.get(); }
};

/// Reads text or bitcode as opt and llc do when given -mtriple=\p Target. \p
/// Original receives the triple that the IR names.
Expected<OwnedModule> parseIR(MemoryBufferRef IR, StringRef Target,
                              Triple &Original);
/// The same for IR that is known to be valid.
OwnedModule loadIR(StringRef IR, StringRef Target);

/// Bitcode that reads back to the same use lists, on which passes depend.
std::string writeBitcode(const Module &M);
std::string printIR(const Module &M);

} // namespace locfuzz
