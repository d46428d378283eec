#include "harness/compile/Optimiser.h"
#include "harness/compile/Changes.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Machine.h"
#include "support/Child.h"
#include "support/LLVMOptions.h"
#include "llvm/Analysis/LoopInfo.h"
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

Expected<std::string> asModulePasses(StringRef Passes) {
  PassBuilder Builder;
  for (const PassPlugin &Plugin : Plugins)
    Plugin.registerPassBuilderCallbacks(Builder);
  auto Parse = [&](const std::string &Text) {
    ModulePassManager Manager;
    return Builder.parsePassPipeline(Manager, Text);
  };
  if (Passes.empty())
    return "";
  if (Error E = Parse(Passes.str()))
    return E;
  // opt infers from the first pass what the whole list runs on.
  for (auto [Open, Close] :
       {std::pair("", ""), {"function(", ")"}, {"cgscc(", ")"}})
    if (std::string Text = (Open + Passes + Close).str();
        !errorToBool(Parse("no-op-module," + Text)))
      return Text;
  return ("function(loop-mssa(" + Passes + "))").str();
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
      if (!Changed.empty())
        Watcher->changedIR({Pass, ++ChangeCount}, M, Changed);
    }
    if (!Running.empty())
      notePass(Running.back().first);
  }

  PassInstrumentationCallbacks &Callbacks;
  Module &M;
  PassWatcher *Watcher;
  std::optional<ChangeDetector> Changes;
  unsigned ChangeCount = 0;
  SmallVector<std::pair<StringRef, Function *>> Running;
};

} // namespace

/// As opt does.
static void runPasses(const Unit &U, Module &M,
                      function_ref<void(PassBuilder &)> Prepare) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Standard(M.getContext(), /*DebugLogging=*/false);
  Standard.registerCallbacks(Callbacks, &Modules);
  PassBuilder Builder(U.Machine, {}, std::nullopt, &Callbacks);
  Prepare(Builder);
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);

  ModulePassManager Manager;
  if (Error E = Builder.parsePassPipeline(Manager, optPipeline(U.Config)))
    dieWith((DiagnosedError + toString(std::move(E))).str());
  Manager.run(M, Modules);
}

void optimise(const Unit &U, Module &M, PassWatcher *Watcher) {
  if (U.Config.Passes == "")
    return;
  ScopedOptions Options;
  cantFail(Options.set(U.LLVMOptions));
  CompilerScope Watch("opt", U.timeout());
  std::optional<Instrumentation> Own;
  auto Prepare = [&](PassBuilder &Builder) {
    Own.emplace(*Builder.getPassInstrumentationCallbacks(), M, Watcher);
    for (const PassPlugin &Plugin : Plugins)
      if (is_contained(U.Plugins, Plugin.getFilename()))
        Plugin.registerPassBuilderCallbacks(Builder);
  };
  if (U.Clang && !U.Config.Passes)
    U.Clang->optimise(M, Prepare);
  else
    runPasses(U, M, Prepare);
}

} // namespace locfuzz
