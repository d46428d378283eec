#include "harness/check/Baseline.h"
#include "harness/check/Again.h"

namespace locfuzz {

void dropWhatBaselineHas(const Job &Work, const CheckOptions &Options,
                         Outcome &Result) {
  CheckOptions Plain = Options;
  Plain.Baseline.clear();
  Plain.Confirm = Plain.CompareAvailability = Plain.Blame = false;
  for (const std::string &Pipeline : Work.Pipelines) {
    auto IsHere = [&](const Finding &F) {
      return F.Config.Pipeline == Pipeline;
    };
    if (none_of(Result.Findings, IsHere))
      continue;
    Job Other = Work;
    Other.Config.Plugins.clear();
    Other.Config.Pipeline = Pipeline;
    Other.Config = withCompiler(Other.Config, Options.Baseline);
    Other.Pipelines = {Other.Config.Pipeline};
    Outcome Base = checkInChild(Other, Plain);

    bool Judged = Base.Counts.Binaries;
    if (!Judged && Base.Findings.empty()) {
      Result.Counts.Binaries -= std::min(Result.Counts.Binaries, 1UL);
      ++Result.Counts.Inconclusive["baseline"];
      for (const std::string &Why :
           concat<std::string>(Base.Notes, Base.Errors))
        Result.Notes.push_back("baseline: " + Why);
    }
    erase_if(Result.Findings, [&](const Finding &F) {
      return IsHere(F) &&
             (!Judged || any_of(Base.Findings, [&](const Finding &Old) {
               return Old.Kind == F.Kind &&
                      (F.Variable.empty() ||
                       (Old.Function == F.Function &&
                        Old.Variable == F.Variable &&
                        Old.Stop.DeclaredAt == F.Stop.DeclaredAt));
             }));
    });
  }
}

} // namespace locfuzz
