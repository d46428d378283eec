// The linked clang, set up by its own driver for one C file. Its front end, its
// optimiser and its target machine are used as they are, so that every flag
// means what it means to stock clang.
#pragma once

#include "harness/compile/OwnedModule.h"
#include "harness/compile/Source.h"
#include "harness/finding/Configuration.h"

namespace clang {
class CompilerInvocation;
} // namespace clang
namespace llvm {
class PassBuilder;
class TargetMachine;
} // namespace llvm

namespace locfuzz {

class ClangJob {
public:
  /// Fails if the driver rejects a flag, or locfuzz cannot honour one.
  static Expected<ClangJob> create(StringRef File, const Configuration &Config,
                                   const Command &MoreFlags);

  /// What the flags come to in options of LLVM, as -fglobal-isel does, and in
  /// pass plugins. The caller puts these into effect.
  Command llvmOptions() const;
  Command passPlugins() const;
  StringRef triple() const;
  /// Whether the optimiser starts by turning on assignment tracking.
  bool tracksAssignments() const;

  /// Makes unoptimised IR of \p Text, which stands for the file.
  Expected<OwnedModule> runFrontEnd(StringRef Text, bool LoadPlugins) const;
  /// Runs clang's optimiser, once \p Prepare has seen its PassBuilder.
  void optimise(Module &M, std::function<void(PassBuilder &)> Prepare) const;
  /// A copy of the machine with which clang would generate code.
  Expected<std::unique_ptr<TargetMachine>> createMachine() const;

private:
  std::shared_ptr<const clang::CompilerInvocation> Invocation;
};

} // namespace locfuzz
