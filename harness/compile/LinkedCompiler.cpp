// The LLVM that locfuzz is linked with, run in this process.
#include "harness/compile/BackEnd.h"
#include "harness/compile/Compiler.h"
#include "harness/compile/Optimiser.h"
#include "support/Undecided.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/Target/TargetMachine.h"

namespace locfuzz {
namespace {

/// Verifies whatever a pass changes, up to the first complaint.
struct VerifyEach final : PassWatcher {
  void changedIR(const PassRun &Pass, Module &,
                 ArrayRef<Function *> Changed) override {
    for (const Function *F : Changed)
      if (!Done)
        note(oracles::verifyIR(*F), Pass, F->getName());
  }
  /// The DAG selector may leave code that a later pass of the selection
  /// completes, as with x86's base register for -mcmodel=large. llc verifies
  /// only after those, so a complaint until then counts only if it lasts.
  void changedMIR(const PassRun &Pass, MachineFunction &MF) override {
    std::optional<oracles::Complaint> What = oracles::verifyMIR(MF);
    if (!What)
      Found.reset();
    else if (!Found)
      note(What, Pass, MF.getName());
    Done =
        What && (!Pass.InSelection || MF.getTarget().Options.EnableGlobalISel);
  }
  void finishedMIR(MachineFunction &) override { Done = Found.has_value(); }
  void note(std::optional<oracles::Complaint> What, const PassRun &Pass,
            StringRef Function) {
    if (!What)
      return;
    Found = {std::move(*What), Pass.Name.str(), Function.str(), Pass.Change};
    Done = true;
  }

  std::optional<Rejection> Found;
};

/// Runs the optimiser once, for all the pipelines.
class LinkedCompilation final : public Compilation {
public:
  LinkedCompilation(const Unit &U, OwnedModule Input,
                    const BuildOptions &Options)
      : U(U), Options(Options), Current(std::move(Input)) {
    VerifyEach Verifier;
    optimise(U, *Current, Options.VerifyEachPass ? &Verifier : Options.Watcher);
    // One look at the result is cheap, and the back end must not see broken IR.
    if (auto What =
            Verifier.Done ? std::nullopt : oracles::verifyIR(*Current)) {
      optimise(U, *U.load(), &Verifier);
      if (!Verifier.Done)
        Verifier.note(What, {"opt"}, "");
    }
    InOptimiser = std::move(Verifier.Found);
    if (!InOptimiser)
      Optimised = writeBitcode(*Current);
  }

  Expected<std::string> build(Pipeline Locations) override {
    if (InOptimiser)
      return undecided(Reason::Compiler, "the optimiser leaves invalid IR");
    VerifyEach Verifier;
    if (!Options.VerifyEachPass)
      Verifier.BackEndDetail = PassWatcher::EachPass;
    OwnedModule Input = Current.IR ? std::move(Current) : U.reload(Optimised);
    Expected<std::string> Object = generateCode(
        U, Locations, *Input,
        Options.VerifyEachPass || Options.NameCrashes ? &Verifier
                                                      : Options.Watcher);
    InBackEnd[Locations] = std::move(Verifier.Found);
    return Object;
  }

  Expected<std::string> rebuild(const Variant &How) const override {
    OwnedModule M = U.load();
    if (!How.DebugInfo)
      StripDebugInfo(*M);
    optimise(U, *M, How.Watcher);
    return generateCode(U, How.Locations, *M, How.Watcher);
  }

  Verification verifyOptimiser(const Variant &) override { return InOptimiser; }
  Verification verifyBackEnd(Pipeline Locations) override {
    return InBackEnd.at(Locations);
  }
  StringRef optimisedIR() const override { return Optimised; }

private:
  const Unit &U;
  BuildOptions Options;
  /// The optimiser's output, until the first build uses it up.
  OwnedModule Current;
  std::string Optimised;
  std::optional<Rejection> InOptimiser;
  std::map<Pipeline, std::optional<Rejection>> InBackEnd;
};

class LinkedCompiler final : public Compiler {
  Expected<std::string> version() const override {
    return "LLVM " LLVM_VERSION_STRING;
  }
  bool showsPasses() const override { return true; }
  Error checkSupported(const Configuration &) const override {
    return Error::success();
  }
  Expected<Unit> prepare(const Source &Program, const Configuration &Config,
                         OwnedModule &Input) const override {
    return locfuzz::prepare(Program, Config, Input);
  }
  std::unique_ptr<Compilation>
  start(const Unit &U, OwnedModule Input,
        const BuildOptions &Options) const override {
    return std::make_unique<LinkedCompilation>(U, std::move(Input), Options);
  }
};

} // namespace

std::unique_ptr<Compiler> Compiler::createLinked() {
  return std::make_unique<LinkedCompiler>();
}

} // namespace locfuzz
