// A program under test, as C or as IR.
#pragma once

#include "support/LLVM.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace locfuzz {

enum class Language { C, IR };

struct Source {
  /// The path as the user gave it, or a name for a generated program.
  std::string Name;
  Language Written = Language::C;
  /// C, or IR as text or bitcode.
  std::string Text;
  /// Name is a file with this text.
  bool OnDisk = false;
  /// If set, builds the IR in place of Text, and the same each time.
  std::function<std::unique_ptr<Module>(LLVMContext &)> Make;

  bool isC() const { return Written == Language::C; }
  /// Its name in a reproducer folder.
  StringRef storedName() const { return isC() ? "repro.c" : "repro.ll"; }
};

/// Reads a .c, .ll or .bc file.
Expected<Source> readSource(StringRef Path);

/// \p Program with its IR as text, as stock tools and files need it. Passes
/// depend on the order of use lists, which only cluttered text can keep.
Source asText(Source Program, bool KeepUseLists);

} // namespace locfuzz
