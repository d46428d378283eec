#include "harness/reduce/Reduce.h"
#include "harness/check/Again.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Unit.h"
#include "harness/reduce/Reductions.h"
#include "harness/reproduce/Reproducer.h"
#include "oracles/reference/Reference.h"
#include "support/Child.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <csignal>
#include <poll.h>

namespace locfuzz {
namespace {

class Search {
public:
  Search(Source Start, const Finding &Like, StringRef Baseline,
         std::string Path)
      : Best(std::move(Start)), Wanted(Like), Options(optionsFor(Like)),
        Path(std::move(Path)) {
    Options.Baseline = Baseline;
    Options.Focus = StringRef(Like.Variable).take_until([](char C) {
      return C == '.' || C == '[';
    });
    if (Wanted.Kind == kind::Hang && !Wanted.Config.Timeout)
      Wanted.Config.Timeout = 2;
  }

  /// Runs in a child. If not \p Isolated, a candidate may end that child.
  void run(bool Isolated);

private:
  /// The steps of the reference run, if that has no undefined behaviour.
  std::optional<uint64_t> stepsOf(const Source &Program) const;
  bool offer(std::string Text);
  bool sweep(const Reduction &Find);

  Source Best;
  Finding Wanted;
  CheckOptions Options;
  std::string Path;
  DenseSet<uint64_t> Offered;
  bool Isolated = false;
};

std::optional<uint64_t> Search::stepsOf(const Source &Program) const {
  OwnedModule Input;
  if (errorToBool(prepare(Program, Wanted.Config, Input).takeError()))
    return {};
  oracles::RunOptions Limits{.FromC = Program.Is == Source::C};
  if (Options.MaxSteps)
    Limits.MaxSteps = Options.MaxSteps;
  auto Ref = expectedToOptional(oracles::recordReference(*Input, Limits));
  return Ref ? std::optional((*Ref)->Steps) : std::nullopt;
}

bool Search::offer(std::string Text) {
  Source Candidate{Best.Name, Best.Is, std::move(Text)};
  if (!Offered.insert(xxh3_64bits(Candidate.Text) >> 1).second)
    return false;
  // Other findings do not depend on the reference run, but it must stay
  // defined.
  if (!Options.Values && Options.MaxSteps && !stepsOf(Candidate))
    return false;
  Outcome Result = (Isolated ? checkInChild : checkInProcess)(
      jobFor(Wanted, Candidate), Options);
  std::optional<Finding> Found = bestWith(Result.Findings, Wanted.Signature);
  if (!Found || Found->Stop.AtCall < Wanted.Stop.AtCall)
    return false;
  Best = std::move(Candidate);
  if (Options.Values)
    Options.MaxSteps = 2 * Result.Counts.Steps + 10'000;
  if (Error E = writeFile(Path, Best.Text))
    dieWith(toString(std::move(E)));
  return true;
}

bool Search::sweep(const Reduction &Find) {
  bool Improved = false;
  Places Now = Find(Best.Text, Wanted.Config);
  for (size_t Size = Now.Count; Size;
       Size = std::min(Size > 2 ? divideCeil(Size, 3) : Size - 1, Now.Count))
    for (size_t First = 0; First < Now.Count;) {
      std::string Text = Now.Edit(First, Size);
      if (Text.size() >= Best.Text.size() || !offer(std::move(Text))) {
        First += Size;
        continue;
      }
      // The places that follow have moved up.
      Improved = true;
      Now = Find(Best.Text, Wanted.Config);
    }
  return Improved;
}

void Search::run(bool InChildren) {
  Isolated = InChildren;
  Best.Text = cantFail(readFile(Path));
  // Most candidates that run for longer than the program do so for ever.
  if (std::optional<uint64_t> Steps = stepsOf(Best))
    Options.MaxSteps = 2 * *Steps + 10'000;
  std::vector<Reduction> All =
      Best.Is == Source::C ? reductionsOfC() : reductionsOfIR();
  while (count_if(All, [&](const Reduction &Find) { return sweep(Find); })) {
  }
  if (Best.Is == Source::C)
    offer(formatC(Best.Text));
}

/// The forms of \p Program that stand alone, the best first. A form that has a
/// driver or debugify's variables needs neither option again.
std::vector<std::pair<std::string, Configuration>>
selfContained(const Source &Program, Configuration Config) {
  std::vector<std::pair<std::string, Configuration>> Forms;
  if (Program.Is == Source::IR) {
    std::optional<json::Value> Text =
        Child([&] {
          OwnedModule Input;
          if (errorToBool(prepare(Program, Config, Input).takeError()))
            return std::string();
          Input->setModuleIdentifier("repro.ll");
          return formatv("{0}", *Input).str();
        }).result();
    Configuration Plain = Config;
    Plain.Debugify = false;
    Plain.Entries = Plain.Arguments = {};
    if (Text)
      Forms.emplace_back(Text->getAsString()->str(), Plain);
  } else if (auto Text = expectedToOptional(outputOf(
                 joinCommand({{llvmTool("clang")},
                              clangFlags(Config),
                              {"-w", "-E", "-P", "-fkeep-system-includes", "-x",
                               "c", asOperand(Program.Name)}})))) {
    Forms.emplace_back(*Text, Config);
  }
  if (Program.Is == Source::C) {
    SmallString<128> Folder(sys::path::parent_path(Program.Name));
    (void)sys::fs::make_absolute(Folder);
    append_values(Config.CFlags, "-iquote", Folder.str().str());
  }
  Forms.emplace_back(Program.Text, Config);
  return Forms;
}

} // namespace

Expected<Finding> reduceProgram(const Source &Program, const Finding &Wanted,
                                StringRef Baseline, StringRef Folder) {
  Source Start{Program.Is == Source::C ? "repro.c" : "repro.ll", Program.Is};
  std::optional<Finding> Found;
  for (const auto &[Text, Config] : selfContained(Program, Wanted.Config)) {
    Finding Like = Wanted;
    Like.Config = Config;
    Start.Text = Text;
    if ((Found = findAgain(Like, Start)))
      break;
  }
  if (!Found)
    return createStringError(Program.Name +
                             " does not show its finding a second time");
  if (Error E = writeReproducer(Folder, *Found, Start, "", /*Thorough=*/false)
                    .takeError())
    return E;

  catchInterrupts();
  std::string Path = (Folder + "/" + Start.Name).str();
  // A process for each candidate doubles the time, so it is the second choice.
  for (bool Isolated :
       {Wanted.Kind == kind::Crash || Wanted.Kind == kind::Hang, true}) {
    Child Searching([&] {
      Search(Start, *Found, Baseline, Path).run(Isolated);
      return nullptr;
    });
    pollfd Ended{Searching.descriptor(), POLLIN};
    while (!interrupted() && poll(&Ended, 1, 100) <= 0) {
    }
    if (interrupted() || Searching.result())
      break;
  }

  Source Small = Start;
  if (Error E = readFile(Path).moveInto(Small.Text))
    return E;
  std::optional<Finding> Final = findAgain(*Found, Small);
  return writeReproducer(Folder, Final.value_or(*Found), Final ? Small : Start,
                         "", /*Thorough=*/true);
}

} // namespace locfuzz
