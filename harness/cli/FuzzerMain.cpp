// The entry point of the classic libFuzzer executables. Flags with one dash are
// libFuzzer's, and those with two are the configuration options of `locfuzz
// fuzz`.
#include "fuzzers/lower/PrintC.h"
#include "harness/campaign/Engine.h"
#include "harness/cli/Options.h"
#include "harness/finding/Text.h"
#include "support/Child.h"
#include "support/Text.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace locfuzz;

namespace {

class Classic final : public Engine {
public:
  Classic(const RecipeSpace &Choices, const KnownBugs &Known)
      : Engine(Choices), Known(Known) {}

  /// libFuzzer ends a run in which nothing aborted with status 0.
  void refuseEmptyPass() const {
    std::optional<std::string> Doubt = doubtAbout("this run", Counts);
    // A process that only starts others, as for -merge, is given no input.
    if (!Doubt || (!Counts.Programs && !Unreadable))
      return;
    errs() << "locfuzz: " << *Doubt << ": "
           << (Counts.Programs ? printable(LastReason)
                               : "its files are not a fuzzer's inputs")
           << '\n';
    _exit(cli::CouldNotTell);
  }

private:
  /// By now libFuzzer has put its own handlers in place.
  void starting(StringRef) override {
    if (!std::exchange(Started, true))
      announceDeaths();
  }

  void finished(Attempt &Done) override {
    for (const Finding &F : Done.Result.Findings) {
      if (Known.contains(F.signature()))
        continue;
      errs() << fuzzers::printC(Done.Given.Program) << '\n';
      printFindings(errs(), Listing{F});
      errs() << "DEDUP_TOKEN: " << printable(F.signature()) << '\n';
      abort();
    }
    if (!Done.Result.Findings.empty())
      Done.Given.Features.clear();

    Counts += Done.Result.Counts;
    if (!Done.Result.Counts.Inconclusive.empty())
      LastReason = Done.Result.reasons();
  }

  const KnownBugs &Known;
  bool Started = false;
  Stats Counts;
  std::string LastReason;
};

/// Joins each option of locfuzz's to its value. libFuzzer ignores a word with
/// two dashes, but would take a separate value for a corpus folder.
Command withValuesJoined(ArrayRef<char *> Arguments) {
  Command Words;
  while (!Arguments.empty()) {
    StringRef Word = Arguments.consume_front();
    cl::Option *Option =
        Word.starts_with("--")
            ? cli::fuzzAction().OptionsMap.lookup(Word.drop_front(2))
            : nullptr;
    if (Option && Option->getValueExpectedFlag() == cl::ValueRequired &&
        !Arguments.empty())
      Words.push_back((Word + "=" + Arguments.consume_front()).str());
    else
      Words.push_back(Word.str());
  }
  return Words;
}

} // namespace

int main(int Count, char **Arguments) {
  Command Words = withValuesJoined(ArrayRef(Arguments, Count));
  SmallVector<const char *> Own{Arguments[0], "fuzz"};
  if (sys::path::filename(Arguments[0]).contains("back-end"))
    Own.push_back("--passes=");
  for (const std::string &Word : Words)
    if (Word.starts_with("--"))
      Own.push_back(Word.c_str());
  cl::HideUnrelatedOptions(cli::category());
  if (!cl::ParseCommandLineOptions(Own.size(), Own.data(), "", &errs()))
    return cli::BadUsage;
  ExitOnError Must("locfuzz: error: ", cli::BadUsage);
  for (StringRef Name : {"jobs", "json", "out"})
    if (cli::fuzzAction().OptionsMap.lookup(Name)->getNumOccurrences())
      Must(createStringError("--" + Name +
                             " is an option of 'locfuzz fuzz' only"));
  cli::Request R = Must(cli::readRequest());
  Counters Skipped;
  Must(R.validate(Skipped));

  static Classic Fuzzer(R, R.Known);
  atexit([] { Fuzzer.refuseEmptyPass(); });
  Fuzzer.run(Words);
}
