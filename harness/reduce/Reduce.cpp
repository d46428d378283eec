#include "harness/reduce/Reduce.h"
#include "harness/check/Check.h"
#include "harness/check/Isolate.h"
#include "harness/check/Recheck.h"
#include "harness/compile/Commands.h"
#include "harness/reduce/Reductions.h"
#include "harness/triage/Triage.h"
#include "support/Child.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

Candidate tryCandidate(const Finding &Wanted, Source Program,
                       const CheckOptions &Options, bool Isolate) {
  CheckOptions Own = optionsFor(Wanted.Seen, Options);
  Own.Triage = triage;
  Outcome Result = (Isolate ? checkInChild : checkInProcess)(
      jobFor(Wanted.Seen, std::move(Program)), Own);
  std::optional<Finding> Found = bestWith(Result.Findings, Wanted.signature());
  // A value that is wrong at a call is far easier to show.
  if (Found && Found->Seen.Stop.AtCall < Wanted.Seen.Stop.AtCall)
    Found.reset();
  return {std::move(Found), Result.Counts.Steps};
}

/// IR that has its main and debugify's variables, or C with its own headers.
static Expected<std::string> expand(const Source &Program,
                                    const Configuration &Config) {
  if (Program.isC())
    return outputOf(joinCommand({{llvmTool("clang")},
                                 clangFlags(Config),
                                 {"-w", "-E", "-P", "-fkeep-system-includes",
                                  "-x", "c", asOperand(Program.Name)}}));
  Expected<json::Value> Text = inChild([&]() -> Expected<json::Value> {
    OwnedModule Input;
    if (Error E = prepare(Program, Config, Input).takeError())
      return E;
    Input->setModuleIdentifier("repro.ll");
    return printIR(*Input);
  });
  if (!Text)
    return Text.takeError();
  return Text->getAsString()->str();
}

Expected<Example> standAlone(const Example &Given) {
  const Source &Program = Given.Program;
  Source Stored{Program.storedName().str(), Program.Written};
  // If expanding fails, or loses the finding, the program stays as it is.
  if (auto Text = expectedToOptional(expand(Program, Given.Bug.Seen.Config))) {
    Finding Like = Given.Bug;
    if (Configuration &Config = Like.Seen.Config; !Program.isC()) {
      Config.Debugify = false;
      Config.Entries = Config.Arguments = {};
    }
    Stored.Text = std::move(*Text);
    if (std::optional<Finding> Found = findAgain(Like, Stored))
      return Example{Stored, *Found};
  }

  Finding Like = Given.Bug;
  if (Program.isC())
    append_values(Like.Seen.Config.CFlags, "-iquote",
                  absolutePath(sys::path::parent_path(Program.Name)));
  Stored.Text = Program.Text;
  if (std::optional<Finding> Found = findAgain(Like, Stored))
    return Example{Stored, *Found};
  return createStringError(Program.Name +
                           " does not show its finding a second time");
}

/// Most candidates that run for much longer than the program do so for ever.
static uint64_t stepLimitFor(uint64_t Steps) { return 2 * Steps + 10'000; }

/// Options that keep a program as fit to be judged as \p Start is: free of
/// undefined behaviour, and with a variable.
static CheckOptions optionsToKeep(const Example &Start) {
  for (bool NeedsVariable : {true, false}) {
    CheckOptions Options{.Oracles = {}, .NeedsVariable = NeedsVariable};
    if (uint64_t Steps =
            checkInChild(jobFor(Start.Bug.Seen, Start.Program), Options)
                .Counts.Steps) {
      Options.MaxSteps = stepLimitFor(Steps);
      return Options;
    }
  }
  return {};
}

Example reduceProgram(const Example &Start, StringRef Baseline,
                      function_ref<Error(StringRef)> OnBetter) {
  Finding Wanted = Start.Bug;
  Observation &Seen = Wanted.Seen;
  if (Seen.Kind == FindingKind::Hang && !Seen.Config.Timeout)
    Seen.Config.Timeout = 2;
  CheckOptions Options = optionsToKeep(Start);
  Options.Baseline = Baseline;
  Options.Focus = Seen.Variable.substr(0, Seen.Variable.find_first_of(".["));

  Source Small = Start.Program;
  auto Holds = [&](const std::string &Text, bool Isolate) {
    auto [Found, Steps] = tryCandidate(
        Wanted, {Small.Name, Small.Written, Text}, Options, Isolate);
    if (!Found)
      return false;
    if (Options.MaxSteps && Steps)
      Options.MaxSteps = stepLimitFor(Steps);
    if (Error E = OnBetter(Text))
      dieWith(toString(std::move(E)));
    return true;
  };
  Small.Text = shrinkInChild(
      Small.Text, (Small.isC() ? reductionsOfC : reductionsOfIR)(Seen.Config),
      Seen.isCrashOrHang(), Holds);

  if (Small.isC() && !interrupted())
    if (std::string Tidy = formatC(Small.Text);
        tryCandidate(Wanted, {Small.Name, Small.Written, Tidy}, Options,
                     /*Isolate=*/true)
            .Found)
      Small.Text = std::move(Tidy);
  std::optional<Finding> Final = findAgain(Start.Bug, Small);
  return Final ? Example{Small, *Final} : Start;
}

} // namespace locfuzz
