#include "harness/triage/Bisect.h"
#include "harness/compile/External.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/PassRegistry.h"

#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/Regex.h"

namespace locfuzz {

/// How compilers up to clang 12 describe passes that LLVM no longer registers.
static constexpr std::pair<StringLiteral, StringLiteral> OldNames[] = {
    {"Aggressive Dead Code Elimination", "adce"},
    {"Bit-Tracking Dead Code Elimination", "bdce"},
    {"CodeGen Prepare", "codegenprepare"},
    {"Dead Store Elimination", "dse"},
    {"Delete dead loops", "loop-deletion"},
    {"Function Integration/Inlining", "inline"},
    {"Global Variable Optimizer", "globalopt"},
    {"Induction Variable Simplification", "indvars"},
    {"Interprocedural Sparse Conditional Constant Propagation", "ipsccp"},
    {"Jump Threading", "jump-threading"},
    {"Loop Vectorization", "loop-vectorize"},
    {"MemCpy Optimization", "memcpyopt"},
    {"Recognize loop idioms", "loop-idiom"},
    {"Rotate Loops", "loop-rotate"},
    {"SLP Vectorizer", "slp-vectorizer"},
    {"Sparse Conditional Constant Propagation", "sccp"},
    {"Unswitch loops", "loop-unswitch"},
    {"Value Propagation", "correlated-propagation"},
    {"X86 DAG->DAG Instruction Selection", "x86-isel"},
};

std::string passArgument(StringRef Name) {
  struct Names : PassRegistrationListener {
    Names() : Map(std::begin(OldNames), std::end(OldNames)) {
      PassRegistry &Registry = *PassRegistry::getPassRegistry();
      for (auto Initialise : {initializeCodeGen, initializeScalarOpts,
                              initializeInstCombine, initializeTransformUtils})
        Initialise(Registry);
      enumeratePasses();
      PassBuilder(nullptr, {}, std::nullopt, &Callbacks);
    }
    void passEnumerate(const PassInfo *Info) override {
      Map.try_emplace(Info->getPassName(), Info->getPassArgument());
    }
    std::map<StringRef, StringRef> Map;
    PassInstrumentationCallbacks Callbacks;
  };
  static Names Known;
  if (auto It = Known.Map.find(Name); It != Known.Map.end())
    return It->second.str();
  if (Name.ends_with("Instruction Selection"))
    return "isel";
  for (StringRef Suffix : {"", "Pass"})
    if (StringRef Short =
            Known.Callbacks.getPassNameForClassName((Name + Suffix).str());
        !Short.empty())
      return Short.str();
  return Name.split('<')
      .first.substr(Name.split('<').first.rfind(':') + 1)
      .str();
}

std::string bisectExternally(const Unit &U, const Configuration &Config,
                             function_ref<bool(const Command &)> Fails) {
  auto Limit = [](int64_t N) {
    return Command{"-mllvm", "-opt-bisect-limit=" + std::to_string(N)};
  };
  // Skipping a pass changes which ones follow, so each limit has its own list.
  auto PassesRun = [&](int64_t N) {
    std::vector<std::string> Names;
    if (auto Run = expectedToOptional(runExternal(U, Config, Limit(N))))
      for (StringRef Line : split(Run->Errors, '\n'))
        if (Line.consume_front("BISECT: running pass ("))
          Names.push_back(Line.split(") ").second.rsplit(" on ").first.str());
    return Names;
  };
  std::vector<std::string> Names = PassesRun(-1);
  if (Names.empty() || Fails(Limit(0)))
    return "";
  size_t Last = *partition_point(seq<size_t>(1, Names.size()),
                                 [&](size_t N) { return !Fails(Limit(N)); });
  return passArgument(Names[Last - 1]);
}

void describeExternalCrash(StringRef Errors, bool TimedOut, Finding &F) {
  F.Detail = Errors.take_front(1500).rtrim();
  F.Message =
      TimedOut ? "no end within the time limit" : "the compiler crashed";
  SmallVector<StringRef> Match;
  for (StringRef Line : split(Errors, '\n'))
    if (Regex("Running pass ['\"]([^'\"]*)['\"]").match(Line, &Match))
      F.Pass = passArgument(Match[1]);
  if (Regex("(Assertion `|UNREACHABLE|error in backend: |LLVM ERROR: )(.*)",
            Regex::Newline)
          .match(Errors, &Match)) {
    F.Message = Match[1].ends_with(": ") ? Match[2] : Match[0];
    return;
  }
  for (StringRef Line : split(Errors, '\n'))
    if (Regex("#[0-9]+ 0x[0-9a-f]+ (llvm|clang)::([A-Za-z_0-9:]+)")
            .match(Line, &Match) &&
        !Match[2].starts_with("sys::") &&
        !Match[2].starts_with("CrashRecovery")) {
      F.Message += (" in " + Match[2]).str();
      return;
    }
}

} // namespace locfuzz
