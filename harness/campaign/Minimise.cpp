#include "harness/campaign/Minimise.h"
#include "fuzzers/lower/PrintC.h"
#include "harness/corpus/Write.h"
#include "harness/reduce/Reductions.h"

namespace locfuzz {

/// Recipes one step nearer to plain `clang -O2`, the likeliest first.
static std::vector<Recipe> simplerThan(const Recipe &How) {
  std::vector<Recipe> All;
  auto Try = [&](auto Edit) { Edit(All.emplace_back(How)); };
  Try([](Recipe &R) { R = {.Target = R.Target, .Extra = R.Extra}; });
  Try([](Recipe &R) { R.Selection = Selector::Default; });
  Try([](Recipe &R) { R.Cpu.clear(); });
  Try([](Recipe &R) { R.Tuning = DebuggerTuning::Default; });
  Try([](Recipe &R) { R.FramePointer = false; });
  Try([](Recipe &R) { R.Dwarf4 = false; });
  Try([](Recipe &R) { R.Passes.reset(); });
  Try([](Recipe &R) { R.Level = OptLevel::O2; });
  Try([](Recipe &R) { R.Target = Recipe().Target; });
  if (!How.Passes && How.llcFlags().empty())
    Try([](Recipe &R) { R.Form = InputForm::C; });
  // Each element of the pipeline but the first, split at its outermost commas.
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

/// Those of the recipe, and then those of the program.
static std::vector<Reduction> reductionsOfInput(const RecipeSpace &Choices) {
  std::vector<Reduction> All{[&Choices](const std::string &Text) -> Places {
    Input In = cantFail(Input::parse(Text));
    std::vector<Recipe> Simpler = simplerThan(In.How);
    return {Simpler.size(),
            [&Choices, In, Simpler](size_t Index, size_t) {
              return Input{Choices.confine(Simpler[Index]), In.Program}.str();
            },
            /*InBulk=*/false};
  }};
  for (const Reduction &OfProgram : reductionsOfModel())
    All.push_back([OfProgram](const std::string &Text) {
      auto [Header, Program] = StringRef(Text).split('\n');
      Places Found = OfProgram(Program.str());
      Found.Edit = [Header = Header.str(), Edit = Found.Edit](size_t First,
                                                              size_t Size) {
        std::optional<std::string> Edited = Edit(First, Size);
        return Edited ? std::optional(Header + "\n" + *Edited + "\n")
                      : std::nullopt;
      };
      return Found;
    });
  return All;
}

Error minimise(const RecipeSpace &Choices, Input In, const Finding &Wanted,
               StringRef Folder, std::vector<std::string> &Remarks) {
  auto Find = [&](Job Work, bool Isolate) {
    Finding Like = Wanted;
    Like.Seen.Config = Work.Config.with(Wanted.Seen.Config.Locations);
    // A generated program compiles in a hundredth of this.
    if (Wanted.Seen.Kind == FindingKind::Hang)
      Like.Seen.Config.Timeout = 1;
    return tryCandidate(
               Like, std::move(Work.Program),
               {.Baseline = Choices.Checks.Baseline, .NeedsVariable = true},
               Isolate)
        .Found;
  };
  In.How = Choices.confine(In.How);
  In.Features.clear();
  Input Best = cantFail(Input::parse(shrinkInChild(
      In.str(), reductionsOfInput(Choices), Wanted.Seen.isCrashOrHang(),
      [&](const std::string &Text, bool Isolate) {
        return Find(Choices.jobFor(cantFail(Input::parse(Text))), Isolate)
            .has_value();
      })));

  for (const Input *Each : {&Best, &In})
    for (bool KeepUseLists : {false, true}) {
      Job Work = Choices.jobFor(*Each);
      Work.Program = asText(Work.Program, KeepUseLists);
      if (std::optional<Finding> Found = Find(Work, /*Isolate=*/true))
        return writeReproducer(Folder, {Work.Program, *Found},
                               {fuzzers::printC(Each->Program),
                                /*Thorough=*/true,
                                {.Origin = "fuzzer"}},
                               Remarks);
    }
  return createStringError(
      "the program does not show its finding again, and stays unreduced");
}

} // namespace locfuzz
