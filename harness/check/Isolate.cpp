#include "harness/check/Isolate.h"
#include "harness/check/Baseline.h"
#include "harness/check/Check.h"
#include "harness/finding/Signature.h"
#include "support/Child.h"

namespace locfuzz {

/// The oracles have reported, so at worst the findings stay as they were.
static Outcome afterDeathInTriage(const Job &Work, CheckOptions Options,
                                  const Death &How) {
  if (!std::exchange(Options.Cautious, true))
    return checkInChild(Work, Options);
  auto Result = fromOwnJSON<Outcome>(*How.Partial);
  Result.Notes.push_back(Work.Program.Name + ": " +
                         Work.Config.Target->Name.str() +
                         ": triage did not finish: " + How.Cause);
  return Result;
}

/// The other oracles can still answer.
static Outcome afterDeathInOracle(const Job &Work, CheckOptions Options,
                                  const Death &How, Oracle Lost) {
  Options.Lost[Lost] = {
      How.InCompiler ? Reason::Compiler : Reason::InternalError,
      (How.InCompiler ? "the compiler died in " + How.Pass
                      : std::string("locfuzz itself failed")) +
          ", in the run for the " + nameOf(Lost).str() +
          " oracle: " + How.Cause};
  return checkInChild(Work, Options);
}

/// There is no binary: the compiler has crashed, hung or diagnosed an error.
static Outcome afterDeathInBuild(const Job &Work, const CheckOptions &Options,
                                 const Death &How) {
  Outcome Result;
  if (StringRef Cause = How.Cause; Cause.consume_front(DiagnosedError)) {
    Result.Errors.push_back((Work.Program.Name + ": " + Cause.rtrim()).str());
    return Result;
  }
  Baseline Other(Work.Program, Options);
  for (Pipeline Locations : Work.Pipelines) {
    Finding F{{Oracle::Compilation,
               How.Hung ? FindingKind::Hang : FindingKind::Crash,
               Work.Program.Name, Work.Config.with(Locations)},
              {How.Pass}};
    F.Seen.Message = How.Cause;
    signByMessage(F);
    for (Oracle Asked : Options.Oracles)
      ++(Asked == Oracle::Compilation && How.InCompiler
             ? Result.Counts.answersOf(Asked).Fail
             : Result.Counts.answersOf(Asked).Undecided);

    auto GiveUp = [&](Reason Why, const std::string &Message) {
      Result.Counts.countUndecided(Why);
      Result.Notes.push_back(Work.Program.Name + ": " + F.Seen.Config.name() +
                             ": not judged: " + Message);
    };
    if (!How.InCompiler) {
      GiveUp(Reason::InternalError, "locfuzz itself failed: " + How.Cause);
    } else if (Error E = Options.Baseline.empty()
                             ? Error::success()
                             : Other.has(F.Seen).takeError()) {
      GiveUp(Reason::Baseline, toString(std::move(E)));
      Result.Uncompared.push_back(F);
    } else {
      Result.Findings.push_back(F);
    }
  }
  return Result;
}

static Outcome outcomeOf(const Job &Work, const CheckOptions &Options,
                         const std::variant<json::Value, Death> &End) {
  if (auto *Value = std::get_if<json::Value>(&End))
    return fromOwnJSON<Outcome>(*Value);
  const Death &How = std::get<Death>(End);
  if (How.Partial)
    return afterDeathInTriage(Work, Options, How);
  if (How.Step < FirstOracle)
    return afterDeathInBuild(Work, Options, How);
  if (auto Asked = Oracle(How.Step - FirstOracle);
      Asked != Oracle::Compilation && !Options.Lost.contains(Asked))
    return afterDeathInOracle(Work, Options, How, Asked);
  if (Work.Pipelines.size() == 1)
    return afterDeathInBuild(Work, Options, How);

  // One pipeline's back end must not cost the other its verdict.
  Outcome Result;
  for (Pipeline Locations : Work.Pipelines)
    Result += checkInChild({Work.Program, Work.Config, {Locations}}, Options);
  return Result;
}

void checkInChildren(ArrayRef<Job> Jobs, const CheckOptions &Options,
                     unsigned Parallel,
                     function_ref<void(size_t, Outcome)> Done) {
  runInChildren(
      Jobs.size(), Parallel,
      [&](size_t I) {
        return toJSON(Check(Jobs[I], Options, [](const Outcome &SoFar) {
                        publish(toJSON(SoFar));
                      }).run());
      },
      [&](size_t I, const std::variant<json::Value, Death> &End) {
        Done(I, outcomeOf(Jobs[I], Options, End));
      });
}

Outcome checkInChild(const Job &Work, const CheckOptions &Options) {
  Outcome Result;
  checkInChildren(Work, Options, 1,
                  [&](size_t, Outcome One) { Result = std::move(One); });
  return Result;
}

} // namespace locfuzz
