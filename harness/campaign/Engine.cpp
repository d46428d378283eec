#include "harness/campaign/Engine.h"
#include "fuzzers/generate/Generator.h"
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Legalise.h"
#include "fuzzers/mutate/Mutator.h"
#include "fuzzers/reduce/Reductions.h"
#include "harness/campaign/Feedback.h"
#include "harness/check/Check.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace locfuzz;

static Engine *Only;

[[gnu::used, gnu::retain, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) static uint8_t Reached[Feedback::Limit];

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" {
int LLVMFuzzerRunDriver(int *Count, char ***Arguments,
                        int (*Test)(const uint8_t *, size_t));

size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size, size_t MaxSize,
                               unsigned Seed) {
  return Only->mutate(toStringRef({Data, Size}), "", {Data, MaxSize}, Seed);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *Data, size_t Size,
                                 const uint8_t *Other, size_t OtherSize,
                                 uint8_t *Out, size_t MaxSize, unsigned Seed) {
  return Only->mutate(toStringRef({Data, Size}),
                      toStringRef({Other, OtherSize}), {Out, MaxSize}, Seed);
}
}
// NOLINTEND(readability-identifier-naming)

Engine::Engine(const RecipeSpace &Choices) : Choices(Choices) { Only = this; }

void Engine::run(const Command &Flags) {
  // libFuzzer takes the last of a repeated flag, so the caller's come after.
  Command Words = Flags;
  Words.insert(Words.begin() + 1, {"-max_len=65536", "-len_control=0",
                                   "-mutate_depth=1", "-reduce_inputs=0"});
  std::vector<char *> Pointers;
  for (std::string &Word : Words)
    Pointers.push_back(Word.data());
  int Count = Pointers.size();
  Pointers.push_back(nullptr);
  char **Arguments = Pointers.data();
  exit(LLVMFuzzerRunDriver(&Count, &Arguments,
                           [](const uint8_t *Data, size_t Size) {
                             Only->test(toStringRef({Data, Size}));
                             return 0;
                           }));
}

/// For -minimize_crash, which leaves room only for a smaller input.
static void cutSomething(fuzzers::Program &P, fuzzers::Random &Rng) {
  const fuzzers::Reduction &Cut = Rng.pick(fuzzers::reductions());
  fuzzers::Program Copy = P;
  fuzzers::Chooser Counter(0, 0);
  Cut.Apply(Copy, Counter);
  if (!Counter.seen())
    return;
  fuzzers::Chooser Place(Rng.below(Counter.seen()), 1);
  Copy = P;
  Cut.Apply(Copy, Place);
  if (fuzzers::legalise(Copy))
    P = std::move(Copy);
}

size_t Engine::mutate(StringRef Text, StringRef Other,
                      MutableArrayRef<uint8_t> Out, unsigned Seed) {
  auto Emit = [&](StringRef Result) -> size_t {
    if (Result.size() > Out.size())
      return 0;
    copy(Result, Out.begin());
    return Result.size();
  };
  if (!Imports.empty()) {
    Imported = Input::featuresIn(Imports.front());
    size_t Size = Emit("imported");
    Size = std::max(Size, Emit(Imports.front()));
    Imports.pop_front();
    return Size;
  }

  fuzzers::Random Rng(Seed);
  bool Minimising = Out.size() <= Text.size() + 1;
  std::optional<Input> In;
  if (Minimising || (Guided && Rng.percent(20)))
    In = expectedToOptional(Input::parse(Text));
  if (!In) {
    Mutator = "generate";
    In = Input{mostPromising(Guided ? 3 : 1, [&] { return Choices.draw(Rng); }),
               mostPromising(Guided ? 3 : 1,
                             [&] { return fuzzers::generate(Rng.next()); })};
  } else if (Minimising) {
    cutSomething(In->Program, Rng);
  } else {
    std::optional<Input> Donor;
    if (!Other.empty() && Rng.percent(30))
      Donor = expectedToOptional(Input::parse(Other));
    if (Donor) {
      Mutator = "crossover";
      fuzzers::crossOver(In->Program, Donor->Program, Rng.next());
    } else {
      for (int Left = Rng.between(2, 6); Left; --Left)
        Mutator = fuzzers::mutate(In->Program, Rng.next());
    }
    Choices.vary(In->How, Rng);
  }
  In->Features.clear();
  return Emit(In->str());
}

void locfuzz::condense(Outcome &Result) {
  stable_sort(Result.Findings, [](const Finding &A, const Finding &B) {
    return A.Seen.Stop.AtCall > B.Seen.Stop.AtCall;
  });
  std::set<std::pair<std::string, Pipeline>> Seen;
  erase_if(Result.Findings, [&](const Finding &F) {
    return !Seen.insert({F.signature(), F.Seen.Config.Locations}).second;
  });
  if (!Result.Errors.empty())
    Result.Counts.countUndecided(Reason::Compiler);
  Result.Counts.Programs = 1;
}

void Engine::test(StringRef Text) {
  // libFuzzer gives up if its first input reaches nothing.
  Reached[0] = 1;
  std::optional<std::vector<uint64_t>> Features = std::exchange(Imported, {});
  if (std::optional<Input> In =
          Features ? std::nullopt : expectedToOptional(Input::parse(Text))) {
    starting(Text);
    Job Work = Choices.jobFor(*In);
    Feedback Seen(*Work.Config.Target);
    CheckOptions Options = Choices.optionsFor(In->How);
    // Naming a crash's pass slows every run, and a crash is run again anyway.
    Options.NameCrashes = false;
    Options.Watcher = Guided ? &Seen : nullptr;
    Check Checked(Work, Options);
    Attempt Done{std::move(*In), Checked.run(), Mutator};
    condense(Done.Result);
    if (Guided) {
      for (const Build &B : Checked.Builds)
        if (B.Code)
          Seen.addLocations(*B.Code);
      Learnt.learn(Done.Given, Done.Result);
    }
    Done.Given.Features.assign(Seen.Features.begin(), Seen.Features.end());
    sort(Done.Given.Features);
    finished(Done);
    Features = std::move(Done.Given.Features);
  } else if (!Features && !Text.trim().empty()) {
    ++Unreadable;
  }
  if (Features)
    for (uint64_t Feature : *Features)
      Reached[Feature % Feedback::Limit] = 1;
}
