// A pass plugin that plants the fault named by PLANTED_FAULT, or none if that
// is empty. It loads into locfuzz, opt, llc and clang alike.
#include "tests/plugins/Faults.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Target/RegisterTargetPassConfigCallback.h"

namespace planted {
namespace {

StringRef chosenName() { return getenv("PLANTED_FAULT"); }

template <typename Fault> const Fault *chosenIn(ArrayRef<Fault> All) {
  const Fault *It =
      find_if(All, [](const Fault &F) { return F.Name == chosenName(); });
  return It == All.end() ? nullptr : It;
}

const IRFault *const InIR = chosenIn(irFaults());
const MachineFault *const InMachine = chosenIn(machineFaults());

struct IRPass : PassInfoMixin<IRPass> {
  static StringRef name() {
    return InIR->Disguise.empty() ? InIR->Name : InIR->Disguise;
  }
  /// No analysis is dropped, as computing one anew could change later code.
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    InIR->Run(F, Analyses);
    return PreservedAnalyses::all();
  }
};

struct MachinePass final : MachineFunctionPass {
  static inline char ID;
  MachinePass() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }
  bool runOnMachineFunction(MachineFunction &MF) override {
    if (skipFunction(MF.getFunction()))
      return false;
    InMachine->Run(MF);
    return true;
  }
};

void plantInOptimiser(PassBuilder &Builder) {
  if (!InIR)
    return;
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, FunctionPassManager &Manager, auto) {
        if (Name == InIR->Name)
          Manager.addPass(IRPass());
        return Name == InIR->Name;
      });
  if (InIR->When == IRFault::Early)
    Builder.registerScalarOptimizerLateEPCallback(
        [](FunctionPassManager &Manager, auto) { Manager.addPass(IRPass()); });
  else
    Builder.registerOptimizerLastEPCallback(
        [](ModulePassManager &Manager, auto, auto) {
          Manager.addPass(createModuleToFunctionPassAdaptor(IRPass()));
        });
}

void plantInBackEnd() {
  static RegisterPass<MachinePass> Named(InMachine->Name, InMachine->Name);
  static RegisterTargetPassConfigCallback Inserted(
      [](TargetMachine &, PassManagerBase &, TargetPassConfig *Config) {
        Config->insertPass(InMachine->After, &MachinePass::ID);
      });
}

} // namespace
} // namespace planted

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  using namespace planted;
  if (InMachine)
    plantInBackEnd();
  else if (!InIR && !chosenName().empty())
    reportFatalUsageError("PLANTED_FAULT: no fault is called " + chosenName());
  return {LLVM_PLUGIN_API_VERSION, "planted-faults", "1", plantInOptimiser};
}
