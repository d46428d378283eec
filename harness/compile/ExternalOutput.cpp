#include "harness/compile/ExternalOutput.h"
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

/// The name that opt or llc takes for a pass that a compiler names by its class
/// or its description.
static std::string passArgument(StringRef Name) {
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

std::vector<std::string> bisectedPassesIn(StringRef Printed) {
  std::vector<std::string> Names;
  for (StringRef Line : split(Printed, '\n'))
    if (Line.consume_front("BISECT: running pass ("))
      Names.push_back(
          passArgument(Line.split(") ").second.rsplit(" on ").first));
  return Names;
}

std::optional<Rejection> irRejectionIn(StringRef Printed) {
  if (!Printed.contains("invalid debug info") &&
      !Printed.contains("Broken module"))
    return {};
  return Rejection{{Printed.split('\n').first.str(),
                    Printed.take_front(1500).rtrim().str()}};
}

std::optional<Rejection> machineRejectionIn(StringRef Printed) {
  std::optional<oracles::Complaint> What = oracles::machineComplaintIn(Printed);
  if (!What)
    return {};
  auto RestOfLine = [](StringRef Text, StringRef Mark) {
    return Text.rsplit(Mark).second.split('\n').first.trim();
  };
  return Rejection{*What, passArgument(RestOfLine(Printed, "# After ")),
                   RestOfLine(What->Detail, "- function:").str()};
}

static void describeCrash(StringRef Errors, CompilerFailure &F) {
  F.Detail = Errors.take_front(1500).rtrim();
  F.Message = F.Hung ? "no end within the time limit" : "the compiler crashed";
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

Error failureOf(const Completed &Run) {
  StringRef Errors = Run.Errors;
  // Clang's driver exits with 1 both on an error and when the compiler dies.
  bool Died = Errors.contains("error in backend") ||
              Errors.contains("LLVM ERROR") || Errors.contains("Stack dump") ||
              Errors.contains("command failed");
  if (Run.Status == 0 || (Run.Status == 1 && !Died))
    return Error::success();
  auto Failure = std::make_unique<CompilerFailure>();
  Failure->Hung = Run.TimedOut;
  describeCrash(Errors, *Failure);
  return Error(std::move(Failure));
}

} // namespace locfuzz
