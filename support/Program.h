// Running other programs, and printing commands for people to run.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace locfuzz {

using Command = std::vector<std::string>;

Command joinCommand(ArrayRef<Command> Parts);

/// \p Word as one word of a POSIX shell.
std::string shellQuote(StringRef Word);
std::string shellLine(const Command &Words);
/// \p Path in a form that no program takes for an option.
std::string asOperand(StringRef Path);

/// The path of a program of the LLVM that locfuzz is linked with.
std::string llvmTool(StringRef Name);

struct Completed {
  /// Negative if a signal ended the program.
  int Status;
  bool TimedOut;
  std::string Output, Errors;
};

/// Fails only if the program cannot be started. No time limit is 0. If
/// \p TemporaryFolder is set, the program keeps its temporary files there.
Expected<Completed> runProgram(const Command &Words, unsigned Seconds = 0,
                               StringRef TemporaryFolder = "");

/// What a program that must succeed prints.
Expected<std::string> outputOf(const Command &Words, unsigned Seconds = 0,
                               StringRef TemporaryFolder = "");

} // namespace locfuzz
