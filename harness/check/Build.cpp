#include "harness/check/Build.h"
#include "harness/check/Describe.h"
#include "harness/compile/Compile.h"
#include "harness/compile/External.h"
#include "harness/triage/Bisect.h"
#include "harness/triage/Signature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace locfuzz {

using namespace oracles;

namespace {

/// Verifies whatever a pass changes, up to the first complaint.
struct VerifyEach final : PassWatcher {
  void changedIR(StringRef Name, Module &,
                 ArrayRef<Function *> Changed) override {
    for (const Function *F : Changed)
      if (!Done)
        note(verifyIR(*F), Name, F->getName());
  }
  void changedMIR(StringRef Name, MachineFunction &MF) override {
    note(verifyMIR(MF), Name, MF.getName());
  }
  void note(std::optional<Complaint> Result, StringRef Name, StringRef In) {
    if (!Result)
      return;
    Found = std::move(Result);
    Pass = Name;
    Culprit = In;
    Done = true;
  }

  std::optional<Complaint> Found;
  std::string Pass, Culprit;
};

} // namespace

void Builder::complain(StringRef Pipeline, const Complaint &What,
                       StringRef Pass, StringRef Function, unsigned Change) {
  Finding &F = Findings.emplace_back(newFinding(kind::Verifier, U, Pipeline));
  F.Message = What.Headline;
  F.Detail = What.Detail;
  F.Pass = Pass;
  F.Function = Function;
  F.Change = Change;
  signByMessage(F);
}

Builder::Builder(const Unit &U, const CheckOptions &Options,
                 std::vector<Finding> &Findings, OwnedModule Input)
    : U(U), Options(Options), Findings(Findings), Current(std::move(Input)) {
  if (!U.Config.Compiler.empty())
    return;
  VerifyEach Verifier;
  optimise(U, *Current, Options.Verifiers ? &Verifier : Options.Watcher);
  // One look at the result is cheap, and the back end must not see broken IR.
  if (!Verifier.Done && verifyIR(*Current)) {
    OwnedModule Again = U.load();
    optimise(U, *Again, &Verifier);
    if (!Verifier.Done)
      Verifier.note(verifyIR(*Current), "opt", "");
  }
  Changes = Verifier.Changes;
  if (!Verifier.Done) {
    Optimised = writeBitcode(*Current);
    return;
  }
  complain("", *Verifier.Found, Verifier.Pass, Verifier.Culprit, Changes);
  Broken = std::move(Findings.back());
  Findings.pop_back();
}

Expected<std::string> Builder::build(StringRef Pipeline) {
  if (Broken) {
    Findings.emplace_back(*Broken).Config.Pipeline = Pipeline;
    return "";
  }
  VerifyEach Verifier;
  Verifier.Changes = Changes;
  Verifier.WantsChanges = Options.Verifiers;
  Expected<std::string> Object = [&] {
    if (!U.Config.Compiler.empty())
      return buildExternally(Pipeline);
    OwnedModule Input =
        Current.IR ? std::move(Current) : loadIR(Optimised, U.Config);
    // A watcher is also what lets a crash name its pass.
    return generateCode(
        U, Pipeline, *Input,
        Options.Verifiers || Options.NameCrashes ? &Verifier : Options.Watcher);
  }();
  if (Verifier.Done)
    complain(Pipeline, *Verifier.Found, Verifier.Pass, Verifier.Culprit,
             Verifier.Changes);
  if (Object && !Object->empty() && Options.Verifiers)
    if (std::optional<Complaint> Found = verifyDwarf(*Object))
      complain(Pipeline, *Found, "asm-printer");
  return Object;
}

/// The rest of the line after the last \p Mark.
static StringRef after(StringRef Text, StringRef Mark) {
  return Text.rsplit(Mark).second.split('\n').first.trim();
}

/// A release clang verifies only IR that it reads, so it is given its own.
void Builder::verifyExternally(const Configuration &Config) {
  std::optional<Completed> Run = expectedToOptional(
      runExternal(U, Config, {"-mllvm", "-verify-machineinstrs"}));
  if (std::optional<Complaint> Found =
          Run ? machineComplaintIn(Run->Errors) : std::nullopt)
    return complain(Config.Pipeline, *Found,
                    passArgument(after(Run->Errors, "# After ")),
                    after(Found->Detail, "- function:"));

  auto Complains = [&](const Command &Extra) -> std::optional<Complaint> {
    std::optional<Completed> Emitted = expectedToOptional(
        runExternal(U, Config, joinCommand({{"-emit-llvm"}, Extra})));
    if (!Emitted || Emitted->Status)
      return {};
    MemoryFile Bitcode(Emitted->Output);
    std::optional<Completed> Read = expectedToOptional(runProgram(
        {Config.Compiler, ("--target=" + Config.Target->DriverTriple).str(),
         "-Wno-override-module", "-fno-crash-diagnostics", "-Xclang",
         "-disable-llvm-passes", "-emit-llvm", "-c", "-x", "ir", Bitcode.path(),
         "-o", "-"},
        U.timeout()));
    StringRef Errors = Read ? StringRef(Read->Errors) : "";
    if (!Errors.contains("invalid debug info") &&
        !Errors.contains("Broken module"))
      return {};
    return Complaint{Errors.split('\n').first.str(),
                     Errors.take_front(1500).rtrim().str()};
  };
  if (std::optional<Complaint> Found = Complains({}))
    complain(Config.Pipeline, *Found,
             Options.Blame
                 ? bisectExternally(U, Config,
                                    [&](const Command &Extra) {
                                      return Complains(Extra).has_value();
                                    })
                 : "");
}

Expected<std::string> Builder::buildExternally(StringRef Pipeline) {
  if (!U.Clang)
    return createStringError(
        U.Program.Name + ": an external compiler needs a C file with a main, "
                         "and takes no --passes, --entry or --args");
  Configuration Config = U.Config;
  Config.Pipeline = Pipeline;
  Expected<Completed> Run = runExternal(U, Config);
  if (!Run)
    return Run.takeError();
  if (!Run->Status && !Run->Output.empty()) {
    if (Options.Verifiers)
      verifyExternally(Config);
    return std::move(Run->Output);
  }

  StringRef Errors = Run->Errors;
  bool Crashed = Run->Status != 1 || Errors.contains("error in backend") ||
                 Errors.contains("LLVM ERROR") ||
                 Errors.contains("Stack dump") ||
                 Errors.contains("command failed");
  if (!Crashed || !Run->Status)
    return createStringError(shellQuote(Config.Compiler) +
                             " does not compile " + U.Program.Name + ": " +
                             Errors.take_front(2000).rtrim());
  Finding &F = Findings.emplace_back(
      newFinding(Run->TimedOut ? kind::Hang : kind::Crash, U, Pipeline));
  describeExternalCrash(Errors, Run->TimedOut, F);
  signByMessage(F);
  return "";
}

} // namespace locfuzz
