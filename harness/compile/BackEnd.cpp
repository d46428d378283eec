#include "harness/compile/BackEnd.h"
#include "harness/compile/Changes.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Machine.h"
#include "support/Child.h"
#include "support/LLVMOptions.h"
#include "support/Undecided.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/OptBisect.h"
#include "llvm/Object/ObjectFile.h"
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
      : M(M), Watcher(Watcher),
        Marked(Watcher && Watcher->BackEndDetail != PassWatcher::EndOnly),
        Outer(M.getContext().getOptPassGate()) {}

  std::string compile(TargetMachine &Target) {
    const TargetOptions &Options = Target.Options;
    add(new TargetLibraryInfoWrapperPass(
        TargetLibraryInfoImpl(M.getTargetTriple(), Options.VecLib)));
    add(new RuntimeLibraryInfoWrapper(
        M.getTargetTriple(), Options.ExceptionModel, Options.FloatABIType,
        Options.EABIVersion, Options.MCOptions.ABIName, Options.VecLib));
    add(createTargetTransformInfoWrapperPass(Target.getTargetIRAnalysis()));
    auto *Wrapper = new MachineModuleInfoWrapperPass(&Target);
    Machine = &Wrapper->getMMI();
    if (Target.addPassesToEmitFile(*this, OS, nullptr,
                                   CodeGenFileType::ObjectFile,
                                   /*DisableVerify=*/true, Wrapper))
      dieWith(
          (DiagnosedError + "the target cannot write an object file").str());
    if (Marked) {
      if (Watcher->BackEndDetail == PassWatcher::EachChange)
        Changes.emplace(M);
      M.getContext().setOptPassGate(*this);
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
    // A plugin's pass and the coalescer need not ask the gate whether to run,
    // and yet the code is right without them.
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
      cantFail(ForThisRun.set({"-no-stack-coloring"}));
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
      auto Report = [&] {
        return PassRun{
            Last.Name,     ++ChangeCount,   Position - 1, !Last.OnMachineCode,
            Last.Optional, Last.FromPlugin, Machine};
      };
      if (MF && !MF->empty()) {
        Selected.insert(&F);
        if (Changes->changed(*MF))
          Watcher->changedMIR(Report(), *MF);
      } else if (!Selected.contains(&F) && Changes->changed(F)) {
        Watcher->changedIR(Report(), *F.getParent(), &F);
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
  /// There is a marker before each pass.
  bool Marked;
  OptPassGate &Outer;
  std::optional<ChangeDetector> Changes;
  unsigned ChangeCount = PassRun::BackEndStart;
  mutable ScopedOptions ForThisRun;
  /// The functions that have been through instruction selection.
  DenseSet<const Function *> Selected;
  mutable std::vector<Stage> Stages{{"llc"}};
  unsigned Current = 0;
  PassKind LastKind = PT_Module;
};

/// LLVM keeps the address size of .debug_addr's header in a static variable, so
/// every object would have that of the first target that this process used.
void restoreAddressSize(std::string &Object, unsigned Size) {
  // What is not an object is reported when it is linked.
  auto File =
      expectedToOptional(object::ObjectFile::createELFObjectFile({Object, ""}));
  if (!File)
    return;
  for (const object::SectionRef &Section : (*File)->sections())
    if (expectedToOptional(Section.getName()) == ".debug_addr" &&
        !Section.isCompressed()) {
      StringRef Header = cantFail(Section.getContents());
      // It follows the length, which is longer in DWARF64, and the version.
      size_t At = Header.starts_with("\xff\xff\xff\xff") ? 14 : 6;
      if (At < Header.size() && Header[At - 2] == 5)
        Object[Header.data() - Object.data() + At] = Size;
    }
}

} // namespace

Expected<std::string> generateCode(const Unit &U, Pipeline Locations, Module &M,
                                   PassWatcher *Watcher) {
  ScopedOptions Options;
  if (Error E =
          Options.set(joinCommand({U.LLVMOptions, pipelineOptions(Locations),
                                   selectorOptions(U.Config.LlcFlags)})))
    return E;
  CompilerScope Watch("llc", U.timeout());

  // GlobalISel leaves pointers into the module in its target machine.
  std::unique_ptr<TargetMachine> Private;
  if (U.Machine->Options.EnableGlobalISel || isOptionSet("global-isel"))
    Private = copyOf(*U.Machine);
  BackEnd Manager(M, Watcher);
  std::string Object = Manager.compile(Private ? *Private : *U.Machine);
  restoreAddressSize(Object, U.Config.Target->PointerSize);

  // Instruction referencing is always off at -O0 and under GlobalISel.
  if ((Locations == Pipeline::DbgValue && Manager.SawInstrRef) ||
      (Locations == Pipeline::InstrRef && Manager.SawDbgValue &&
       U.Machine->getOptLevel() != CodeGenOptLevel::None))
    return undecided(Reason::Pipeline, "LLVM did not use " + nameOf(Locations));
  return Object;
}

} // namespace locfuzz
