// Turns the death of a checking process into a finding.
#include "harness/check/Baseline.h"
#include "harness/check/Check.h"
#include "harness/compile/Unit.h"
#include "harness/triage/Signature.h"

namespace locfuzz {

static Outcome outcomeOf(const Job &Work, const CheckOptions &Options,
                         std::variant<json::Value, Death> End) {
  if (auto *Value = std::get_if<json::Value>(&End))
    return fromOwnJSON<Outcome>(*Value);
  const Death &How = std::get<Death>(End);
  Outcome Result;
  // What resists triage is still reported.
  if (How.InCompiler && How.Stage == "experiment") {
    CheckOptions Plain = Options;
    Plain.Blame = std::exchange(Plain.OtherPipeline, false);
    return checkInChild(Work, Plain);
  }
  // One pipeline's back end must not cost the other its verdict.
  if (Work.Pipelines.size() > 1 && How.Stage == "llc") {
    for (const std::string &Pipeline : Work.Pipelines)
      Result += checkInChild({Work.Program, Work.Config, {Pipeline}}, Options);
    return Result;
  }

  StringRef Cause = How.Cause;
  if (Cause.consume_front(DiagnosedError)) {
    Result.Errors.push_back((Work.Program.Name + ": " + Cause.rtrim()).str());
    return Result;
  }
  for (const std::string &Pipeline : Work.Pipelines) {
    Finding F{(How.Hung ? kind::Hang : kind::Crash).str(), Work.Program.Name};
    F.Config = Work.Config;
    F.Config.Pipeline = Pipeline;
    if (!How.InCompiler) {
      ++Result.Counts.Inconclusive["internal-error"];
      Result.Notes.push_back(
          Work.Program.Name + ": " + F.Config.name() +
          ": not judged: locfuzz itself failed: " + How.Cause);
      continue;
    }
    F.Pass = How.Pass;
    F.Message = How.Cause;
    signByMessage(F);
    Result.Findings.push_back(std::move(F));
  }
  if (!Options.Baseline.empty())
    return outcomeOf(Work, {}, Child([&] {
                                 dropWhatBaselineHas(Work, Options, Result);
                                 return toJSON(Result);
                               }).wait());
  return Result;
}

void checkInChildren(ArrayRef<Job> Jobs, const CheckOptions &Options,
                     unsigned Parallel,
                     function_ref<void(size_t, Outcome)> Done) {
  runInChildren(
      Jobs.size(), Parallel,
      [&](size_t I) { return toJSON(checkInProcess(Jobs[I], Options)); },
      [&](size_t I, std::variant<json::Value, Death> End) {
        Done(I, outcomeOf(Jobs[I], Options, std::move(End)));
      });
}

Outcome checkInChild(const Job &Work, const CheckOptions &Options) {
  Outcome Result;
  checkInChildren(Work, Options, 1,
                  [&](size_t, Outcome One) { Result = std::move(One); });
  return Result;
}

} // namespace locfuzz
