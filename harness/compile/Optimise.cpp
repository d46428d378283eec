#include "harness/compile/Changes.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Compile.h"
#include "support/Child.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Plugins/PassPlugin.h"

namespace locfuzz {

static std::vector<PassPlugin> Plugins;

Error loadPlugins(const Command &Paths) {
  for (const std::string &Path : Paths) {
    if (any_of(Plugins,
               [&](const PassPlugin &P) { return P.getFilename() == Path; }))
      continue;
    Expected<PassPlugin> Plugin = PassPlugin::Load(Path);
    if (!Plugin)
      return Plugin.takeError();
    Plugins.push_back(*Plugin);
  }
  return Error::success();
}

Error checkPipeline(StringRef Passes) {
  PassBuilder Builder;
  for (const PassPlugin &Plugin : Plugins)
    Plugin.registerPassBuilderCallbacks(Builder);
  ModulePassManager Manager;
  return Passes.empty() ? Error::success()
                        : Builder.parsePassPipeline(Manager, Passes);
}

static OptimizationLevel levelOf(StringRef Level) {
  return StringSwitch<OptimizationLevel>(Level)
      .Case("0", OptimizationLevel::O0)
      .Case("2", OptimizationLevel::O2)
      .Case("3", OptimizationLevel::O3)
      .Case("s", OptimizationLevel::Os)
      .Case("z", OptimizationLevel::Oz)
      .Default(OptimizationLevel::O1);
}

/// The only function that a pass over \p IR can change, if there is just one.
static Function *functionOf(const Any &IR) {
  if (const auto *F = any_cast<const Function *>(&IR))
    return const_cast<Function *>(*F);
  const auto *L = any_cast<const Loop *>(&IR);
  return L ? (*L)->getHeader()->getParent() : nullptr;
}

namespace {

/// Keeps the name of the running pass, and tells a watcher of changes.
class Instrumentation {
public:
  Instrumentation(PassInstrumentationCallbacks &Callbacks, Module &M,
                  PassWatcher *Watcher)
      : Callbacks(Callbacks), M(M), Watcher(Watcher) {
    Callbacks.registerBeforeNonSkippedPassCallback(
        [this](StringRef Class, const Any &IR) {
          Running.emplace_back(nameOf(Class), functionOf(IR));
          notePass(Running.back().first);
        });
    Callbacks.registerAfterPassCallback(
        [this](StringRef, const Any &, const PreservedAnalyses &) { ended(); });
    Callbacks.registerAfterPassInvalidatedCallback(
        [this](StringRef, const PreservedAnalyses &) { ended(); });
    if (!Watcher)
      return;
    Changes.emplace(M);
    Callbacks.registerShouldRunOptionalPassCallback(
        [Watcher](StringRef, const Any &) { return !Watcher->Done; });
  }

private:
  /// A plugin's pass has only the name of its class.
  StringRef nameOf(StringRef Class) {
    StringRef Name = Callbacks.getPassNameForClassName(Class);
    return Name.empty() ? Class.substr(Class.rfind(':') + 1) : Name;
  }

  void ended() {
    auto [Pass, Only] = Running.pop_back_val();
    if (Watcher && !Watcher->Done) {
      CompilerPause Pause;
      SmallVector<Function *, 1> Changed;
      if (!Only)
        Changed = Changes->changedIn(M);
      else if (Changes->changed(*Only))
        Changed = {Only};
      if (!Changed.empty()) {
        ++Watcher->Changes;
        Watcher->changedIR(Pass, M, Changed);
      }
    }
    if (!Running.empty())
      notePass(Running.back().first);
  }

  PassInstrumentationCallbacks &Callbacks;
  Module &M;
  PassWatcher *Watcher;
  std::optional<ChangeDetector> Changes;
  SmallVector<std::pair<StringRef, Function *>> Running;
};

} // namespace

void optimise(const Unit &U, Module &M, PassWatcher *Watcher) {
  if (U.Config.Passes == "")
    return;
  CompilerScope Watch("opt", U.timeout());
  PipelineTuningOptions Tuning;
  if (U.Clang) {
    Tuning.LoopUnrolling = U.Clang->Unroll;
    Tuning.LoopInterleaving = U.Clang->Interleave;
    Tuning.LoopInterchange = U.Clang->Interchange;
    Tuning.LoopVectorization = U.Clang->Vectorise;
    Tuning.SLPVectorization = U.Clang->SLP;
    Tuning.MergeFunctions = U.Clang->MergeFunctions;
  }

  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Standard(M.getContext(), /*DebugLogging=*/false);
  Standard.registerCallbacks(Callbacks, &Modules);
  Instrumentation Own(Callbacks, M, Watcher);
  PassBuilder Builder(U.Machine, Tuning, std::nullopt, &Callbacks);
  if (U.Clang && U.Clang->TrackAssignments)
    Builder.registerPipelineStartEPCallback(
        [](ModulePassManager &Manager, OptimizationLevel) {
          Manager.addPass(AssignmentTrackingPass());
        });
  for (const PassPlugin &Plugin : Plugins)
    if (is_contained(U.Config.Plugins, Plugin.getFilename()))
      Plugin.registerPassBuilderCallbacks(Builder);
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);

  ModulePassManager Manager;
  if (U.Clang)
    Manager = Builder.buildPerModuleDefaultPipeline(levelOf(U.Config.Level));
  else if (Error E = Builder.parsePassPipeline(Manager, optPipeline(U.Config)))
    dieWith((DiagnosedError + toString(std::move(E))).str());
  Manager.run(M, Modules);
}

} // namespace locfuzz
