#include "harness/check/Baseline.h"
#include "harness/check/Isolate.h"
#include "harness/check/Recheck.h"
#include "harness/compile/Compiler.h"

namespace locfuzz {

Expected<bool> Baseline::has(const Observation &Seen) {
  auto [It, New] = Outcomes.try_emplace({Seen.Config.Locations, Seen.By});
  Outcome &Base = It->second;
  if (New) {
    Observation There = Seen;
    // Plugins are part of the change that is under test, however they are
    // loaded.
    There.Config.Plugins.clear();
    std::erase_if(There.Config.CFlags, [](StringRef Flag) {
      return Flag.starts_with("-fpass-plugin=");
    });
    There.Config = withCompiler(There.Config, Options.Baseline);
    Base = checkInChild(jobFor(There, Program), {.Oracles = oraclesFor(Seen.By),
                                                 .Focus = Options.Focus,
                                                 .MaxSteps = Options.MaxSteps});
  }

  // A baseline that crashes may be broken altogether, so it excuses nothing.
  if (!Base.Counts.hasAnswered(Seen.By) ||
      Base.Counts.answersOf(Oracle::Compilation).Fail) {
    std::string Why = Base.reasons();
    for (const Finding &F : Base.Findings)
      Why += (Why.empty() ? "" : "; ") + nameOf(F.Seen.Kind).str() + ": " +
             F.Seen.Message;
    return undecided(
        Reason::Baseline,
        "the baseline " + shellQuote(Options.Baseline) + " gives no answer: " +
            (Why.empty() ? "it has only one location pipeline" : Why));
  }
  return any_of(Base.Findings, [&](const Finding &Old) {
    return Old.Seen.By == Seen.By &&
           (!Seen.isAboutValue() || Old.Seen.hasSameVariable(Seen));
  });
}

} // namespace locfuzz
