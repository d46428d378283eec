#include "harness/check/Check.h"
#include "harness/check/Baseline.h"
#include "harness/check/Describe.h"
#include "harness/check/Lldb.h"
#include "harness/check/Oracles.h"
#include "harness/compile/Machine.h"
#include "support/Child.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz {

using namespace oracles;

void Check::note(const Build &B, const Twine &Text) {
  Result.Notes.push_back((Work.Program.Name + ": " +
                          Work.Config.with(B.Locations).name() + ": " + Text)
                             .str());
}

Detected Check::newFinding(Oracle By, FindingKind Kind, const Build &B) const {
  return {{{By, Kind, Work.Program.Name, Work.Config.with(B.Locations)}}, &B};
}

/// Any error but Undecided is the fault of the input.
void Check::giveUp(Build &B, Error E) {
  handleAllErrors(
      std::move(E),
      [&](const Undecided &Failure) {
        bool Skipped = Failure.Why == Reason::Skipped;
        note(B, (Skipped ? "skipped: " : "not judged: ") + Failure.Message);
        B.Undecided = B.Undecided.value_or(Failure.Why);
      },
      [&](const ErrorInfoBase &Bad) {
        B.Refused = true;
        if (!is_contained(Result.Errors, Bad.message()))
          Result.Errors.push_back(Bad.message());
      });
}

void Check::choosePipelines() {
  const Compiler &Tested = Compiler::of(Work.Config);
  for (Pipeline Locations : Work.Pipelines) {
    Build B{Locations};
    if (Error E = Tested.checkSupported(Work.Config.with(Locations))) {
      giveUp(B, std::move(E));
      count(B);
    } else {
      Builds.push_back(std::move(B));
    }
  }
  // A compiler from before the choice still has a pipeline of its own. If it
  // lacks the target too, that has just been counted.
  if (Builds.empty() && Work.Pipelines.size() > 1 &&
      !errorToBool(Tested.checkSupported(Work.Config.with(Pipeline::Default))))
    Builds.push_back({Pipeline::Default});
}

Error Check::runReference(Module &Input) {
  if (Error E = checkFloatRegisters(Work.Config, Input))
    return E;
  RunOptions Limits{.FromC = Work.Program.isC()};
  if (Options.MaxSteps)
    Limits.MaxSteps = Options.MaxSteps;
  return recordReference(Input, Limits).moveInto(Ref);
}

/// Runs the front end, the reference and the optimiser.
Error Check::prepare() {
  const Compiler &Tested = Compiler::of(Work.Config);
  OwnedModule Input;
  if (Error E = Tested.prepare(Work.Program, Work.Config, Input).moveInto(U))
    return E;
  for (const std::string &Text : U->Notes)
    Result.Notes.push_back(Work.Program.Name + ": " + Text);

  Error Failure = runReference(*Input);
  // A program that cannot be run must still not crash the compiler.
  if (Failure && !Options.MaxSteps)
    Failure = handleErrors(std::move(Failure), [&](const Undecided &Why) {
      NoReference.emplace(Why);
    });
  if (Failure)
    return Failure;
  if (Options.NeedsVariable && Ref && Ref->Histories.empty())
    return undecided(Reason::NoVariable, "the program has no variable");
  Result.Counts.Steps = Ref ? Ref->Steps : 0;

  if (Options.Oracles.contains(Oracle::Compilation))
    Compiled = Tested.start(*U, std::move(Input),
                            {Options.Oracles.contains(Oracle::MachineVerifier),
                             Options.NameCrashes, Options.Watcher});
  return Error::success();
}

void Check::ask(Oracle Asked, size_t Index) {
  const OracleRow &Row = rowOf(Asked);
  Build &B = Builds[Index];
  if (Row.ComparesWithNext && Index + 1 == Builds.size())
    return;
  Answers &Count = Result.Counts.answersOf(Asked);
  // What is missing has been reported by the oracle that should have made it.
  if (!Compiled || !Row.canJudge(B) ||
      (Row.ComparesWithNext && !Row.canJudge(Builds[Index + 1]))) {
    ++Count.Undecided;
    return;
  }

  noteStep(FirstOracle + unsigned(Asked));
  auto Lost = Options.Lost.find(Asked);
  Expected<std::vector<Detected>> Answer =
      Lost == Options.Lost.end()
          ? Row.Ask(*this, B)
          : undecided(Lost->second.first, Lost->second.second);
  if (!Answer) {
    ++Count.Undecided;
    return giveUp(B, Answer.takeError());
  }
  ++(Answer->empty() ? Count.Pass : Count.Fail);
  llvm::move(*Answer, std::back_inserter(Found));
}

void Check::compareWithBaseline() {
  Baseline Other(Work.Program, Options);
  size_t Before = Found.size();
  erase_if(Found, [&](Detected &Each) {
    Expected<bool> HasIt = Other.has(Each.What.Seen);
    if (HasIt)
      return *HasIt;
    Each.Uncompared = true;
    giveUp(*find_if(Builds, [&](Build &B) { return &B == Each.Where; }),
           HasIt.takeError());
    return false;
  });
  if (Found.size() < Before)
    Result.Notes.push_back(Work.Program.Name +
                           ": findings that the baseline has too are left out");
}

void Check::count(const Build &B) {
  Stats &All = Result.Counts;
  std::string Name = Work.Config.with(B.Locations).name();
  if (B.Undecided == Reason::Skipped)
    ++All.Skipped[Name];
  else if (B.Undecided)
    All.countUndecided(*B.Undecided);
  else if (B.Code)
    ++All.Binaries;
  if (!B.Code || !B.Code->Verdicts)
    return;

  const Tally &Own = B.Code->Verdicts->Counts;
  All.ValuesCompared += Own.Compared;
  All.Unavailable += Own.Unavailable;
  All.ValuesByConfig[Name] += Own.Compared;
  All.AssignedAtCalls[Name] += Own.AssignedAtCalls;
  All.ShownAtCalls[Name] += Own.ShownAtCalls;
  for (auto [Why, Count] : zip(Tally::SkipNames, Own.NotJudged))
    All.NotJudged[Why.str()] += Count;
  for (const Variable &Var : Ref->Variables.variables()) {
    All.NotJudged["ambiguous-variable"] += Var.Ambiguous;
    All.NotJudged["variable-without-layout"] += Var.Incomplete;
  }
}

void Check::compareAvailability(const Build &A, const Build &B) {
  if (!A.Code || !B.Code || !A.Code->Verdicts || !B.Code->Verdicts)
    return;
  for (const Variable &Var : Ref->Variables.variables()) {
    uint64_t First = A.Code->Verdicts->ShownAtCalls[Var.Id];
    uint64_t Second = B.Code->Verdicts->ShownAtCalls[Var.Id];
    if (First != Second)
      Result.Notes.push_back(
          formatv("{0}:{1}: {2}: '{3}' in {4} is shown {5} times at calls with "
                  "{6} and {7} times with {8}",
                  Work.Program.Name, Var.Line, Work.Config.Target->Name,
                  Var.Name, Ref->Variables.functionName(Var.Function), First,
                  nameOf(A.Locations), Second, nameOf(B.Locations)));
  }
}

std::vector<Detected *> Check::listed() {
  std::set<std::tuple<const Build *, const Leaf *, StringRef>> Seen;
  std::vector<Detected *> List;
  for (Detected &Each : Found)
    if (!Each.Value ||
        Seen.emplace(Each.Where, Each.Value->Part, Each.What.signature())
            .second)
      List.push_back(&Each);
  return List;
}

Outcome Check::outcome() {
  Outcome Whole = Result;
  for (Detected *Each : listed()) {
    if (Observation &Seen = Each->What.Seen;
        Each->Value && Seen.Location.empty())
      addSourceAndLocation(Seen, Work.Program, *Each->Value);
    (Each->Uncompared ? Whole.Uncompared : Whole.Findings)
        .push_back(Each->What);
  }
  return Whole;
}

void Check::reportProgress() {
  if (OnProgress)
    OnProgress(outcome());
}

Outcome Check::run() {
  noteStep(Optimising);
  choosePipelines();
  if (Builds.empty())
    return Result;
  // A failure this early is that of every pipeline.
  handleAllErrors(
      prepare(),
      [&](const Undecided &Why) {
        for (Build &B : Builds)
          giveUp(B, make_error<Undecided>(Why));
      },
      [&](const ErrorInfoBase &Bad) {
        Result.Errors.push_back(Bad.message());
      });

  if (Builds[0].Undecided != Reason::Skipped)
    for (Oracle Asked : Options.Oracles)
      for (size_t Index = 0; Index < Builds.size(); ++Index)
        ask(Asked, Index);
  noteStep(Explaining);
  if (!Options.Baseline.empty())
    compareWithBaseline();
  for (const Build &B : Builds)
    count(B);
  if (Options.CompareAvailability && Builds.size() == 2)
    compareAvailability(Builds[0], Builds[1]);

  if (!Found.empty() && Options.Triage) {
    reportProgress();
    Options.Triage(*this);
  }
  if (!Found.empty() && Options.Confirm) {
    reportProgress();
    confirmWithLldb(*this);
  }
  return outcome();
}

} // namespace locfuzz
