#include "harness/compile/Changes.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Compile.h"
#include "support/Child.h"
#include "support/Undecided.h"
#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/OptBisect.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include <dlfcn.h>

namespace locfuzz {
namespace {

/// Calls a function at its place in a pipeline, and disturbs no analysis.
class Marker final : public FunctionPass {
public:
  static inline char ID;
  explicit Marker(std::function<void(Function &)> Action)
      : FunctionPass(ID), Action(std::move(Action)) {}

  StringRef getPassName() const override { return "locfuzz marker"; }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
  }
  bool runOnFunction(Function &F) override {
    Action(F);
    return false;
  }

private:
  std::function<void(Function &)> Action;
};

/// The legacy pass manager has no instrumentation, so this one puts markers
/// between the passes that the target adds. It serves one module: its passes
/// keep references into the last one's context.
class BackEnd final : legacy::PassManager, OptPassGate {
public:
  BackEnd(Module &M, PassWatcher *Watcher)
      : M(M), Watcher(Watcher), Marked(Watcher && Watcher->FollowsBackEnd),
        Outer(M.getContext().getOptPassGate()) {}

  std::string compile(TargetMachine &Target) {
    const TargetOptions &Options = Target.Options;
    add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
    add(new RuntimeLibraryInfoWrapper(
        M.getTargetTriple(), Options.ExceptionModel, Options.FloatABIType,
        Options.EABIVersion, Options.MCOptions.ABIName, Options.VecLib));
    add(createTargetTransformInfoWrapperPass(Target.getTargetIRAnalysis()));
    auto *Wrapper = new MachineModuleInfoWrapperPass(&Target);
    Machine = &Wrapper->getMMI();
    Target.addPassesToEmitFile(*this, OS, nullptr, CodeGenFileType::ObjectFile,
                               /*DisableVerify=*/true, Wrapper);
    if (Marked) {
      if (Watcher->WantsChanges)
        Changes.emplace(M);
      M.getContext().setOptPassGate(*this);
      Watcher->Changes = PassWatcher::BackEndStart;
      Watcher->Machine = Machine;
    }
    run(M);
    M.getContext().setOptPassGate(Outer);
    return std::string(Object);
  }

  /// The pipelines that optimised functions turned out to use.
  bool SawInstrRef = false, SawDbgValue = false;

private:
  struct Stage {
    std::string Name;
    bool OnMachineCode = false, Optional = false, FromPlugin = false;
  };

  void add(Pass *P) override {
    const PassInfo *Info =
        PassRegistry::getPassRegistry()->getPassInfo(P->getPassID());
    if (P->getAsImmutablePass() || (Info && Info->isAnalysis()))
      return PassManager::add(P);
    Stage Next{(Info ? Info->getPassArgument() : P->getPassName()).str()};
    bool AfterSelection = Stages.back().Name == "finalize-isel";
    bool Finished = Next.Name == "livedebugvalues";
    Next.OnMachineCode = AfterSelection || Stages.back().OnMachineCode;
    // These never ask whether to run, and yet the code does not need them.
    Next.FromPlugin = Marked && !isPartOfLLVM(P->getPassID());
    Next.Optional = Marked && Next.OnMachineCode &&
                    (Next.FromPlugin || Next.Name == "register-coalescer");

    // A marker between two loop passes would change the order of their work.
    if (std::exchange(LastKind, P->getPassKind()) == PT_Loop &&
        LastKind == PT_Loop) {
      Stages.back() = Next;
      return PassManager::add(P);
    }
    Stages.push_back(Next);
    unsigned Position = Stages.size() - 1;
    if (Marked || AfterSelection || Finished)
      PassManager::add(new Marker([=, this](Function &F) {
        reached(Position, F, AfterSelection);
        if (MachineFunction *MF = Machine->getMachineFunction(F);
            Finished && Watcher && MF)
          Watcher->finishedMIR(*MF);
      }));
    if (Next.Optional && !Watcher->allows(Position))
      delete P;
    else
      PassManager::add(P);
  }

  static bool isPartOfLLVM(const void *Address) {
    dl_find_object Library;
    return !_dl_find_object(
               reinterpret_cast<void *>(&PassRegistry::getPassRegistry),
               &Library) &&
           Address >= Library.dlfo_map_start && Address < Library.dlfo_map_end;
  }

  bool isEnabled() const override { return true; }
  bool shouldRunPass(StringRef Name, StringRef Unit) const override {
    Stage &Running = Stages[Current];
    Running.Optional |= Running.OnMachineCode;
    bool Allowed = !Running.Optional || Watcher->allows(Current);
    // Later passes crash on the lifetime markers that this one removes.
    if (Running.Name == "stack-coloring" && !std::exchange(Allowed, true))
      cantFail(setLLVMOption("-no-stack-coloring"));
    return Allowed && (!Outer.isEnabled() || Outer.shouldRunPass(Name, Unit));
  }

  /// The pass at \p Position is about to run on \p F.
  void reached(unsigned Position, Function &F, bool AfterSelection) {
    MachineFunction *MF = Machine->getMachineFunction(F);
    if (AfterSelection && MF && !F.hasOptNone() &&
        !MF->getProperties().hasSelected())
      (MF->useDebugInstrRef() ? SawInstrRef : SawDbgValue) = true;
    if (Changes && !Watcher->Done) {
      CompilerPause Pause;
      const Stage &Last = Stages[Position - 1];
      Watcher->Position = Position - 1;
      Watcher->Optional = Last.Optional;
      Watcher->FromPlugin = Last.FromPlugin;
      if (MF && !MF->empty()) {
        Selected.insert(&F);
        if (Changes->changed(*MF)) {
          ++Watcher->Changes;
          Watcher->changedMIR(Last.Name, *MF);
        }
      } else if (!Selected.contains(&F) && Changes->changed(F)) {
        ++Watcher->Changes;
        Watcher->changedIR(Last.Name, *F.getParent(), &F);
      }
    }
    Current = Position;
    if (Marked)
      notePass(Stages[Position].Name);
  }

  SmallString<0> Object;
  raw_svector_ostream OS{Object};
  MachineModuleInfo *Machine = nullptr;
  Module &M;
  PassWatcher *Watcher;
  bool Marked;
  OptPassGate &Outer;
  std::optional<ChangeDetector> Changes;
  DenseSet<const Function *> Selected;
  mutable std::vector<Stage> Stages{{"llc"}};
  unsigned Current = 0;
  PassKind LastKind = PT_Module;
};

/// The process-wide options that a configuration sets or leaves alone.
void setOptions(const Configuration &Config) {
  for (StringRef Name :
       {"experimental-debug-variable-locations", "fast-isel", "global-isel",
        "global-isel-abort", "no-stack-coloring"})
    cl::getRegisteredOptions().lookup(Name)->reset();
  Command Flags = joinCommand({Config.llvmFlags(), Config.LlcFlags});
  if (std::optional<std::string> Flag = pipelineFlag(Config))
    Flags.push_back(*Flag);
  for (StringRef Flag : Flags)
    if (Flag.contains("-isel") || Flag.contains("no-stack-coloring") ||
        Flag.contains("-debug-variable-locations"))
      cantFail(setLLVMOption(Flag));
}

} // namespace

Expected<std::string> generateCode(const Unit &U, StringRef Pipeline, Module &M,
                                   PassWatcher *Watcher) {
  Configuration Config = U.Config;
  Config.Pipeline = Pipeline;
  setOptions(Config);
  CompilerScope Watch(Watcher && Watcher->Experiments ? "experiment" : "llc",
                      U.timeout());

  // GlobalISel leaves pointers into the module in its target machine.
  TargetMachine *Target = U.Machine;
  std::unique_ptr<TargetMachine> Private;
  if (Target->Options.EnableGlobalISel ||
      cl::getRegisteredOptions().lookup("global-isel")->getNumOccurrences()) {
    Private.reset(Target->getTarget().createTargetMachine(
        Target->getTargetTriple(), Target->getTargetCPU(),
        Target->getTargetFeatureString(), Target->Options,
        Target->getRelocationModel(), std::nullopt, Target->getOptLevel()));
    Target = Private.get();
  }

  BackEnd Manager(M, Watcher);
  std::string Object = Manager.compile(*Target);

  // Instruction referencing is always off at -O0 and under GlobalISel.
  if ((Pipeline == pipeline::DbgValue && Manager.SawInstrRef) ||
      (Pipeline == pipeline::InstrRef && Manager.SawDbgValue &&
       Config.Level != "0"))
    return undecided(Reason::Pipeline, "LLVM did not use " + Pipeline);
  return Object;
}

} // namespace locfuzz
