// The check of one program on one target, from source to findings.
#include "harness/check/Check.h"
#include "harness/check/Baseline.h"
#include "harness/check/Build.h"
#include "harness/check/Describe.h"
#include "harness/check/Differences.h"
#include "harness/compile/External.h"
#include "harness/debugger/Lldb.h"
#include "harness/triage/Blame.h"
#include "harness/triage/Signature.h"
#include <set>

namespace locfuzz {
namespace {

using namespace oracles;

class TargetCheck {
public:
  TargetCheck(const Job &Work, const CheckOptions &Options)
      : Work(Work), Options(Options) {}

  Outcome run();

private:
  void judge(const Subject &S, Builder &Compiler,
             ArrayRef<std::string> Pipelines);
  void count(StringRef Pipeline, const Judge &Verdicts);
  void addWrongValues(const Subject &S, ArrayRef<Built> Binaries);
  void compareAvailability(const Reference &Ref, const Built &A,
                           const Built &B);
  /// Counts \p E once for each of \p Pipelines.
  void giveUp(Error E, ArrayRef<std::string> Pipelines);
  std::string nameOf(StringRef Pipeline) const {
    return (Work.Config.Target->Name + "/" + Pipeline).str();
  }

  const Job &Work;
  const CheckOptions &Options;
  Outcome Result;
};

void TargetCheck::giveUp(Error E, ArrayRef<std::string> Pipelines) {
  handleAllErrors(
      std::move(E),
      [&](const Undecided &Why) {
        bool Skipped = Why.Why == Reason::Skipped;
        for (const std::string &Pipeline : Pipelines) {
          ++(Skipped
                 ? Result.Counts.Skipped[nameOf(Pipeline)]
                 : Result.Counts.Inconclusive[locfuzz::nameOf(Why.Why).str()]);
          Result.Notes.push_back(Work.Program.Name + ": " + nameOf(Pipeline) +
                                 (Skipped ? ": skipped: " : ": not judged: ") +
                                 Why.Message);
        }
      },
      [&](const ErrorInfoBase &Bad) {
        Result.Errors.push_back(Bad.message());
      });
}

void TargetCheck::count(StringRef Pipeline, const Judge &Verdicts) {
  const Tally &Own = Verdicts.Counts;
  Stats &All = Result.Counts;
  std::string Name = nameOf(Pipeline);
  All.ValuesCompared += Own.Compared;
  All.Unavailable += Own.Unavailable;
  All.ValuesByConfig[Name] += Own.Compared;
  All.AssignedAtCalls[Name] += Own.AssignedAtCalls;
  All.ShownAtCalls[Name] += Own.ShownAtCalls;
  for (auto [Why, Count] : zip(Tally::SkipNames, Own.NotJudged))
    All.NotJudged[Why.str()] += Count;
  for (const Variable &Var : Verdicts.Ref.Variables.variables()) {
    All.NotJudged["ambiguous-variable"] += Var.Ambiguous;
    All.NotJudged["variable-without-layout"] += Var.Incomplete;
  }
}

void TargetCheck::compareAvailability(const Reference &Ref, const Built &A,
                                      const Built &B) {
  if (!A.Code.Verdicts || !B.Code.Verdicts)
    return;
  for (const Variable &Var : Ref.Variables.variables()) {
    uint64_t First = A.Code.Verdicts->ShownAtCalls[Var.Id];
    uint64_t Second = B.Code.Verdicts->ShownAtCalls[Var.Id];
    if (First != Second)
      Result.Notes.push_back(
          formatv("{0}:{1}: {2}: '{3}' in {4} is shown {5} times at calls with "
                  "{6} and {7} times with {8}",
                  Work.Program.Name, Var.Line, Work.Config.Target->Name,
                  Var.Name, Ref.Variables.functionName(Var.Function), First,
                  A.Pipeline, Second, B.Pipeline));
  }
}

void TargetCheck::addWrongValues(const Subject &S, ArrayRef<Built> Binaries) {
  std::vector<Suspect> Suspects;
  for (const Built &B : Binaries)
    for (const Mismatch &M : B.Code.mismatches())
      if (Options.Focus.empty() || M.Var->Name == Options.Focus)
        Suspects.push_back({&B, &M});
  if (Options.Blame)
    blameValues(S, Suspects);

  // Each cause is listed once for a leaf, at its first call if it shows at one.
  stable_sort(Suspects, [](const Suspect &A, const Suspect &B) {
    return A.What->When.AtCall > B.What->When.AtCall;
  });
  for (const Built &B : Binaries) {
    std::set<std::pair<const Leaf *, StringRef>> Listed;
    std::deque<Finding> Own;
    std::vector<std::pair<const Mismatch *, Finding *>> Wrong;
    for (const Suspect &Each : Suspects) {
      if (Each.In != &B ||
          !Listed.insert({Each.What->Part, Each.Cause.Signature}).second)
        continue;
      Finding &F = Own.emplace_back(
          describeMismatch(S, B.Pipeline, B.Code.Linked, *Each.What));
      F.Location = Each.location().print(S.U.Config.Target->Triple);
      Each.Cause.applyTo(F);
      F.Lldb = Options.StepWithLldb ? "confirmed" : "";
      Wrong.emplace_back(Each.What, &F);
    }
    if (Options.Confirm && !Wrong.empty())
      if (Error E = confirmWithLldb(S, B.Code, Wrong))
        Result.Notes.push_back(Work.Program.Name + ": " + nameOf(B.Pipeline) +
                               ": LLDB: " + toString(std::move(E)));
    if (Options.OnWrongValue)
      for (auto [M, F] : Wrong)
        Options.OnWrongValue(S, B.Code, *M, *F);
    llvm::move(Own, std::back_inserter(Result.Findings));
  }
}

void TargetCheck::judge(const Subject &S, Builder &Compiler,
                        ArrayRef<std::string> Pipelines) {
  std::vector<Built> Binaries;
  for (const std::string &Pipeline : Pipelines) {
    Expected<std::string> Object = Compiler.build(Pipeline);
    if (Object && Object->empty())
      continue;
    Expected<Binary> Code =
        Object ? judgeBinary(std::move(*Object), *S.U.Config.Target, S.Ref,
                             Binaries.empty() ? nullptr : &Binaries[0].Code)
               : Object.takeError();
    if (!Code) {
      giveUp(Code.takeError(), Pipeline);
      continue;
    }
    Built B{Pipeline, std::move(*Code)};
    if (Error E = Options.StepWithLldb && !B.Code.diverges()
                      ? stepWithLldb(S, B, Result.Findings)
                      : Error::success())
      giveUp(std::move(E), Pipeline);
    else
      Binaries.push_back(std::move(B));
  }

  for (const Built &B : Binaries) {
    if (!B.Code.diverges())
      continue;
    Finding F = newFinding(kind::Miscompile, S.U, B.Pipeline);
    F.Message = B.Code.Route.Divergence;
    if (Options.Blame)
      blameMiscompile(S, B, F);
    else
      signByMessage(F);
    Result.Findings.push_back(std::move(F));
  }
  if (Options.Values)
    addWrongValues(S, Binaries);
  for (const Built &B : Binaries) {
    ++Result.Counts.Binaries;
    if (Options.OnBinary)
      Options.OnBinary(B.Code);
    if (B.Code.Verdicts)
      count(B.Pipeline, *B.Code.Verdicts);
  }

  if (Options.CompareAvailability && Binaries.size() == 2)
    compareAvailability(S.Ref, Binaries[0], Binaries[1]);
  comparePipelines(S, Binaries, Result.Findings);
  if (Options.CodegenDiffers)
    compareWithoutDebugInfo(S, Binaries, Result.Findings);
  if (Options.Determinism)
    compareProcesses(S, Binaries, Result.Findings);
}

Outcome TargetCheck::run() {
  std::vector<std::string> Pipelines;
  for (const std::string &Pipeline : Work.Pipelines) {
    Configuration Config = Work.Config;
    Config.Pipeline = Pipeline;
    if (Error E =
            Config.Compiler.empty() ? Error::success() : checkSupported(Config))
      giveUp(std::move(E), Pipeline);
    else
      Pipelines.push_back(Pipeline);
  }
  // A compiler from before the choice still has a pipeline of its own.
  if (Pipelines.empty() && Work.Pipelines.size() > 1) {
    Configuration Config = Work.Config;
    Config.Pipeline = pipeline::Default;
    if (!errorToBool(checkSupported(Config)))
      Pipelines.push_back(Config.Pipeline);
  }
  if (Pipelines.empty())
    return std::move(Result);

  OwnedModule Input;
  Expected<Unit> U = prepare(Work.Program, Work.Config, Input);
  if (!U) {
    giveUp(U.takeError(), Pipelines);
    return std::move(Result);
  }
  RunOptions Limits{.FromC = Work.Program.Is == Source::C};
  if (Options.MaxSteps)
    Limits.MaxSteps = Options.MaxSteps;
  Expected<std::unique_ptr<Reference>> Ref = recordReference(*Input, Limits);
  if (!Ref && Options.MaxSteps && Options.Values) {
    giveUp(Ref.takeError(), Pipelines);
    return std::move(Result);
  }
  Builder Compiler(*U, Options, Result.Findings, std::move(Input));
  if (Ref) {
    Result.Counts.Steps = (*Ref)->Steps;
    judge({*U, **Ref, Compiler.Optimised, Options.OtherPipeline}, Compiler,
          Pipelines);
  } else {
    giveUp(Ref.takeError(), Pipelines);
    // A program that cannot be run must still not crash the compiler.
    for (const std::string &Pipeline : Pipelines)
      consumeError(Compiler.build(Pipeline).takeError());
  }
  if (!Options.Baseline.empty())
    dropWhatBaselineHas({Work.Program, Work.Config, Pipelines}, Options,
                        Result);
  return std::move(Result);
}

} // namespace

Outcome checkInProcess(const Job &Work, const CheckOptions &Options) {
  return TargetCheck(Work, Options).run();
}

} // namespace locfuzz
