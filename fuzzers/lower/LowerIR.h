// Lowers a program to target-neutral LLVM IR, with debug info that describes
// the file that printC() prints.

#ifndef LOCFUZZ_FUZZERS_LOWER_LOWERIR_H
#define LOCFUZZ_FUZZERS_LOWER_LOWERIR_H

#include "fuzzers/model/Program.h"
#include "llvm/IR/Module.h"
#include <memory>
#include <string>

namespace locfuzz::fuzzers {

enum class Form {
  /// As Clang emits it: every local has an alloca and a #dbg_declare.
  FrontEnd,
  /// PHIs and #dbg_value. Only structs, arrays and locals whose address is
  /// taken are in memory.
  SSA
};

struct LowerOptions {
  Form Shape = Form::FrontEnd;
  /// If false, as for -O0: optnone, and no lifetime markers or alias tags.
  bool Optimised = true;
  bool OptSize = false;
  bool MinSize = false;
  bool FramePointer = false;
  unsigned DwarfVersion = 5;
  std::string FileName = "program.c";
};

/// The module has no triple, data layout or target attributes.
std::unique_ptr<llvm::Module> lower(const Program &P,
                                    llvm::LLVMContext &Context,
                                    const LowerOptions &Options = {});

} // namespace locfuzz::fuzzers

#endif
