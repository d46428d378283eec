// The compiler under test: the linked LLVM, or an external clang.
#pragma once

#include "harness/compile/PassWatcher.h"
#include "harness/compile/Unit.h"
#include "oracles/verify/Verifiers.h"

namespace locfuzz {

/// A crash or a hang of an external compiler. One of the linked LLVM ends the
/// process, whose parent then learns the same from a Death.
struct CompilerFailure : ErrorInfo<CompilerFailure> {
  static inline char ID;
  void log(raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return inconvertibleErrorCode();
  }

  bool Hung = false;
  std::string Pass, Message, Detail;
};

/// A verifier's complaint, with its place as far as that is known.
struct Rejection {
  oracles::Complaint What;
  std::string Pass, Function;
  unsigned Change = 0;
};
/// Nothing if the verifier accepts.
using Verification = Expected<std::optional<Rejection>>;

/// A compilation from the start, with something changed.
struct Variant {
  Pipeline Locations;
  bool DebugInfo = true;
  /// For a compiler that does not show its passes: run only so many of those
  /// that optionalPasses lists.
  std::optional<unsigned> PassLimit;
  /// For one that does.
  PassWatcher *Watcher = nullptr;
};

struct BuildOptions {
  /// The verifiers will be asked about each pass.
  bool VerifyEachPass = false;
  /// A crash in the back end should name its pass, at some cost in time.
  bool NameCrashes = false;
  /// Follows the compilation unless one of the above has to.
  PassWatcher *Watcher = nullptr;
};

/// One unit in the hands of one compiler.
class Compilation {
public:
  virtual ~Compilation() = default;

  /// The object file. Fails with CompilerFailure, with Undecided, or with any
  /// other error if the compiler rejects the program.
  virtual Expected<std::string> build(Pipeline Locations) = 0;
  virtual Expected<std::string> rebuild(const Variant &How) const = 0;

  /// The IR verifier on what the optimiser makes.
  virtual Verification verifyOptimiser(const Variant &How) = 0;
  /// The verifiers between the passes of the back end. Follows a build.
  virtual Verification verifyBackEnd(Pipeline Locations) = 0;

  /// The optimiser's output as bitcode, if the compiler shows its passes.
  virtual StringRef optimisedIR() const { return ""; }
  /// Otherwise, the passes that it can leave out, in the order of their runs.
  virtual Expected<std::vector<std::string>>
  optionalPasses(Pipeline Locations) const {
    return std::vector<std::string>();
  }
};

class Compiler {
public:
  virtual ~Compiler() = default;

  /// The external clang at \p Path, or the linked LLVM if that is empty.
  static const Compiler &named(StringRef Path);
  static const Compiler &of(const Configuration &Config) {
    return named(Config.CC);
  }

  /// One line. Fails if this is no working clang.
  virtual Expected<std::string> version() const = 0;
  /// Whether it takes IR, and shows the IR and MIR between its passes.
  virtual bool showsPasses() const = 0;
  /// Fails with Reason::Skipped if it lacks the target or the pipeline.
  virtual Error checkSupported(const Configuration &Config) const = 0;

  /// As the free function does.
  virtual Expected<Unit> prepare(const Source &Program,
                                 const Configuration &Config,
                                 OwnedModule &Input) const = 0;
  /// Takes over the unit's first copy of its input. \p U must outlive the
  /// result.
  virtual std::unique_ptr<Compilation>
  start(const Unit &U, OwnedModule Input,
        const BuildOptions &Options) const = 0;

private:
  static std::unique_ptr<Compiler> createLinked();
  static std::unique_ptr<Compiler> createExternal(StringRef Path);
};

/// \p Config for the compiler at \p Path, in that compiler's own pipeline if it
/// is too old to offer a choice.
Configuration withCompiler(Configuration Config, StringRef Path);

} // namespace locfuzz
