// Splits flags as clang's driver does, and says what each is for.
#pragma once

#include "harness/finding/Configuration.h"

namespace locfuzz {

struct ClangFlag {
  enum KindTy {
    /// -I, -D, -W, -std= and the like, which only reading the source needs.
    Parsing,
    /// -mllvm. Its value is an option of LLVM.
    LLVMOption,
    /// -O. Its value is what follows.
    Level,
    /// -march=, -mthumb, -mcmodel= and the like.
    Machine,
    Other,
  };
  KindTy Kind;
  /// Whichever alias was written, as "-I" or "-fpass-plugin=".
  std::string Name, Value;
  /// As it was written.
  Command Words;

  /// Whether it can change what becomes of IR that is already made.
  bool affectsCode() const { return Kind != Parsing && Kind != LLVMOption; }
};

Expected<std::vector<ClangFlag>> splitClangFlags(const Command &Words);

} // namespace locfuzz
