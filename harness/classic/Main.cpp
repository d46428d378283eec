// The entry point of the classic libFuzzer executables. Flags with one dash are
// libFuzzer's, and those with two are the configuration options of `locfuzz
// fuzz`.
#include "fuzzers/lower/PrintC.h"
#include "harness/cli/Options.h"
#include "harness/fuzz/Engine.h"
#include "harness/report/Text.h"
#include "support/Child.h"
#include "llvm/Support/Path.h"

using namespace locfuzz;

namespace {

class Classic final : public Engine {
public:
  Classic(const Space &Choices, const KnownBugs &Known)
      : Engine(Choices), Known(Known) {}

private:
  /// By now libFuzzer has put its own handlers in place.
  void starting(StringRef) override {
    if (!std::exchange(Started, true))
      announceDeaths();
  }

  void finished(Trial &Done) override {
    for (const Finding &F : Done.Result.Findings) {
      if (Known.contains(F.Signature))
        continue;
      errs() << fuzzers::printC(Done.In.Program) << '\n';
      printFindings(errs(), F);
      errs() << "DEDUP_TOKEN: " << printable(F.Signature) << '\n';
      abort();
    }
    if (!Done.Result.Findings.empty())
      Done.In.Features.clear();
  }

  const KnownBugs &Known;
  bool Started = false;
};

} // namespace

int main(int Count, char **Arguments) {
  SmallVector<const char *> Own{Arguments[0], "fuzz"};
  if (sys::path::filename(Arguments[0]).contains("back-end"))
    Own.push_back("--passes=");
  copy_if(ArrayRef(Arguments, Count), std::back_inserter(Own),
          [](StringRef Word) { return Word.starts_with("--"); });
  cl::HideUnrelatedOptions(cli::category());
  if (!cl::ParseCommandLineOptions(Own.size(), Own.data(), "", &errs()))
    return cli::BadUsage;
  ExitOnError Check("locfuzz: error: ", cli::BadUsage);
  cli::Request R = Check(cli::readRequest());
  Space Choices{R.Targets, R.Pipelines, R.Config, R.Optimisation, R.Checks};
  Counters Skipped;
  Check(Choices.dropUnsupported(Skipped));
  Classic(Choices, R.Known).run({Arguments, Arguments + Count});
}
