#include "harness/campaign/Worker.h"
#include "fuzzers/generate/Generator.h"
#include "fuzzers/lower/PrintC.h"
#include "harness/campaign/Engine.h"
#include "harness/campaign/Feedback.h"
#include "harness/check/Isolate.h"
#include "support/Child.h"
#include "llvm/ADT/StringSet.h"
#include <bitset>

namespace locfuzz {

static void fields(auto &Field, MaybeConst<WorkerReport> auto &R) {
  Field.always("result", R.Result);
  Field.always("text", R.Text);
  Field.always("novel", R.Novel);
  Field.always("makers", R.Origins);

  Field.always("cpu_seconds", R.CpuSeconds);
  Field.always("memory", R.Memory);
}
LOCFUZZ_DEFINE_JSON(WorkerReport)

namespace {

/// So many programs with a new signature are worth mutating: a neighbour of a
/// rare bug is often another.
constexpr unsigned RareHits = 3;

class Worker final : public Engine {
public:
  Worker(WorkerSetup &Given, const Channel &Supervisor)
      : Engine(Given.Choices), Given(Given), Supervisor(Supervisor) {
    Guided = Given.Guided;
    for (std::string &Text : Given.Corpus)
      import(std::move(Text));
  }

  /// Finds out, in a child, what ended the last worker.
  void examine(Input In) {
    Attempt Done{In,
                 checkInChild(Choices.jobFor(In), Choices.optionsFor(In.How)),
                 "repeat"};
    condense(Done.Result);
    finished(Done);
  }

private:
  void import(std::string Text) {
    for (uint64_t Feature : Input::featuresIn(Text))
      Seen.set(Feature % Feedback::Limit);
    Imports.push_back(std::move(Text));
  }

  void starting(StringRef Text) override { noteTask(Text); }

  /// The mutants of a program with a common bug mostly have it too, and each
  /// costs a triage. So such a program is kept only for a rare bug.
  void steer(Attempt &Done) {
    std::vector<uint64_t> Rare;
    StringSet<> Counted;
    for (const Finding &F : Done.Result.Findings)
      if (Counted.insert(F.signature()).second &&
          !Given.Known.contains(F.signature()))
        if (uint64_t Before = Given.Met[F.signature()]++; Before < RareHits)
          Rare.push_back(Feedback::ofSignature(F.signature(), Before));
    if (!Guided || !Done.Result.Counts.Binaries)
      Done.Given.Features.clear();
    else if (!Done.Result.Findings.empty())
      Done.Given.Features = std::move(Rare);
  }

  void finished(Attempt &Done) override {
    noteTask("");
    steer(Done);
    WorkerReport Out;
    // Only the features that are new to this worker are stored with the input.
    std::vector<uint64_t> Reached = Done.Given.Features;
    erase_if(Done.Given.Features,
             [&](uint64_t Feature) { return Seen[Feature]; });
    for (uint64_t Feature : Done.Given.Features)
      Seen.set(Feature);
    Out.Novel = !Done.Given.Features.empty();
    if (Out.Novel || !Done.Result.Findings.empty() ||
        !Done.Result.Uncompared.empty())
      Out.Text = Done.Given.str();
    Done.Given.Features = std::move(Reached);

    Out.Result = std::move(Done.Result);
    Out.Origins.push_back(("mutator/" + Done.Mutator).str());
    for (StringRef Name : fuzzers::featuresOf(Done.Given.Program))
      Out.Origins.push_back(("feature/" + Name).str());
    Out.Result.Counts.Lines = fuzzers::layOut(Done.Given.Program).Lines;
    std::tie(Out.CpuSeconds, Out.Memory) = usage();
    Supervisor.send(Out);
    std::optional<json::Value> Answer = Supervisor.receive();
    if (!Answer)
      dieWith("the supervisor has ended");
    for (std::string &Text : fromOwnJSON<std::vector<std::string>>(*Answer))
      import(std::move(Text));
  }

  WorkerSetup &Given;
  const Channel &Supervisor;
  std::bitset<Feedback::Limit> Seen;
};

} // namespace

void work(WorkerSetup Given, const Channel &Supervisor) {
  Worker Own(Given, Supervisor);
  if (std::optional<Input> In =
          expectedToOptional(Input::parse(Given.FatalInput)))
    Own.examine(std::move(*In));
  // The supervisor sees to signals, time and memory. A seed of 0 is the clock.
  Command Flags{"locfuzz",
                "-verbosity=0",
                "-timeout=0",
                "-rss_limit_mb=0",
                "-report_slow_units=1000000",
                "-seed=" + std::to_string(Given.Seed % 0x7fffffff + 1)};
  for (StringRef Name : {"segv", "bus", "abrt", "ill", "fpe", "trap", "int",
                         "term", "xfsz", "usr1", "usr2"})
    Flags.push_back(("-handle_" + Name + "=0").str());
  Own.run(Flags);
}

} // namespace locfuzz
