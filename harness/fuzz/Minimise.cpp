#include "harness/fuzz/Minimise.h"
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/reduce/Shrink.h"
#include "harness/check/Again.h"
#include "harness/reproduce/Reproducer.h"
#include "llvm/ADT/StringExtras.h"

namespace locfuzz {
namespace {

/// Recipes one step nearer to plain `clang -O2`, the likeliest first.
std::vector<Recipe> simplerThan(const Recipe &How) {
  std::vector<Recipe> All;
  auto Try = [&](auto Edit) { Edit(All.emplace_back(How)); };
  Try([](Recipe &R) { R = {.Target = R.Target, .Extra = R.Extra}; });
  for (std::string Recipe::*Choice :
       {&Recipe::Selector, &Recipe::Cpu, &Recipe::Tuning})
    Try([&](Recipe &R) { (R.*Choice).clear(); });
  Try([](Recipe &R) { R.FramePointer = false; });
  Try([](Recipe &R) { R.Dwarf4 = false; });
  Try([](Recipe &R) { R.Passes.reset(); });
  Try([](Recipe &R) { R.Level = "2"; });
  Try([](Recipe &R) { R.Target = Recipe().Target; });
  if (!How.Passes && (How.Selector + How.Cpu + How.Tuning).empty())
    Try([](Recipe &R) { R.Form = form::C; });
  // A drawn pipeline's passes each end in a bracket, but for a few bare names.
  StringRef Passes = How.Passes ? StringRef(*How.Passes) : "";
  for (size_t At = 0, Start = 0, Depth = 0; At <= Passes.size(); ++At) {
    if (At < Passes.size() && (Passes[At] != ',' || Depth)) {
      Depth += (Passes[At] == '(') - (Passes[At] == ')');
      continue;
    }
    if (Start)
      Try([&](Recipe &R) { R.Passes->erase(Start - 1, At - Start + 1); });
    Start = At + 1;
  }
  return All;
}

class Minimiser {
public:
  Minimiser(const Space &Choices, const Finding &Wanted)
      : Choices(Choices), Wanted(Wanted) {}

  std::optional<Finding> find(const Input &In, Source Program,
                              bool Isolated) const {
    Finding Like = Wanted;
    Like.Config = Choices.jobFor(In).Config;
    Like.Config.Pipeline = Wanted.Config.Pipeline;
    // A generated program compiles in a hundredth of this.
    if (Wanted.Kind == kind::Hang)
      Like.Config.Timeout = 1;
    Job Work = jobFor(Like, std::move(Program));
    CheckOptions Options = optionsFor(Wanted);
    Options.Baseline = Choices.Checks.Baseline;
    std::optional<Finding> Found = bestWith(
        (Isolated ? checkInChild : checkInProcess)(Work, Options).Findings,
        Wanted.Signature);
    // A value that is wrong at a call is far easier to show.
    return Found && Found->Stop.AtCall >= Wanted.Stop.AtCall ? Found
                                                             : std::nullopt;
  }

  /// Notes each better input as its task, should a candidate end the process.
  Input run(Input Best, bool Isolated) const {
    auto Holds = [&](const Input &In) {
      bool Found = find(In, Choices.jobFor(In).Program, Isolated).has_value();
      if (Found)
        noteTask(In.str());
      return Found;
    };
    auto Simplify = [&] {
      for (const Recipe &Each : simplerThan(Best.How))
        if (Input In{Choices.confine(Each), Best.Program};
            In.How != Best.How && Holds(In)) {
          Best = std::move(In);
          return true;
        }
      return false;
    };
    for (bool First = true;; First = false) {
      bool Simpler = false;
      while (Simplify())
        Simpler = true;
      if (!Simpler && !First)
        return Best;
      Best.Program =
          fuzzers::shrink(Best.Program, [&](const fuzzers::Program &P) {
            return Holds({Best.How, P});
          });
    }
  }

private:
  const Space &Choices;
  const Finding &Wanted;
};

} // namespace

Expected<Finding> minimise(const Space &Choices, Input In,
                           const Finding &Wanted, StringRef Folder) {
  Minimiser Search(Choices, Wanted);
  In.How = Choices.confine(In.How);
  In.Features.clear();
  // A process for each candidate doubles the time, so it is the second choice.
  Input Best = In;
  for (bool Isolated : {false, true}) {
    if (!Isolated && (Wanted.Kind == kind::Crash || Wanted.Kind == kind::Hang))
      continue;
    auto End = Child([&] { return Search.run(Best, Isolated).str(); }).wait();
    auto *Value = std::get_if<json::Value>(&End);
    Best = expectedToOptional(Input::parse(Value ? *Value->getAsString()
                                                 : std::get<Death>(End).Task))
               .value_or(Best);
    if (Value)
      break;
  }

  for (const Input *Each : {&Best, &In})
    for (bool KeepUseLists : {false, true}) {
      Source Program = asText(Choices.jobFor(*Each).Program, KeepUseLists);
      if (std::optional<Finding> Found = Search.find(*Each, Program, true)) {
        Found->Origin = "fuzzer";
        return writeReproducer(Folder, *Found, Program,
                               fuzzers::printC(Each->Program),
                               /*Thorough=*/true);
      }
    }
  return createStringError(
      "the program does not show its finding again, and stays unreduced");
}

} // namespace locfuzz
