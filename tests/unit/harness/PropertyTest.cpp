// Seeded properties of the whole check.
#include "fuzzers/mutate/Mutator.h"
#include "harness/check/Check.h"
#include "harness/check/Isolate.h"
#include "harness/compile/BackEnd.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Optimiser.h"
#include "harness/finding/Signature.h"
#include "support/TemporaryFolder.h"
#include "tests/unit/fuzzers/Samples.h"
#include "tests/unit/harness/Generated.h"
#include "gtest/gtest.h"

namespace locfuzz {
namespace {

const CheckOptions Quick{.Oracles = cheapOracles()};

TEST(Property, UnoptimisedProgramsShowNoWrongValue) {
  for (uint64_t Seed = 0; Seed < 240; ++Seed) {
    Outcome Result = checkInProcess(
        generatedJob(Seed, {targetFor(Seed), OptLevel::O0,
                            Seed / 4 % 2 ? InputForm::C : InputForm::Allocas}),
        Quick);
    EXPECT_EQ(Result.Findings.size(), 0U) << Seed;
    EXPECT_EQ(Result.Counts.Binaries, 1U) << Seed;
    EXPECT_GT(Result.Counts.ValuesCompared, 0U) << Seed;
  }
}

TEST(Property, MutantsAreJudgedAndNotMiscompiledInAnyRecipe) {
  RecipeSpace All = wholeSpace();
  unsigned Unjudged = 0;
  for (uint64_t Seed = 0; Seed < 300; ++Seed) {
    fuzzers::Random Rng(Seed);
    Input In{All.draw(Rng), fuzzers::generate(Seed)};
    for (uint64_t Step = 0; Step < Seed % 8; ++Step)
      fuzzers::mutate(In.Program, Rng.next());
    Outcome Result =
        checkInChild(All.jobFor(cantFail(Input::parse(In.str()))), Quick);
    Unjudged += !Result.Counts.Binaries || !Result.Counts.Inconclusive.empty();
    for (const Finding &F : Result.Findings) {
      EXPECT_NE(F.Seen.Kind, FindingKind::Miscompile) << Seed;
      EXPECT_EQ(toJSON(fromOwnJSON<Finding>(toJSON(F))), toJSON(F));
    }
  }
  EXPECT_LE(Unjudged, 3U);
}

TEST(Property, MutantsWithFloatsAndBitFieldsAreDefinedInC) {
  unsigned Tried = 0;
  for (uint64_t Seed = 5001; Seed < 13001; Seed += 2) {
    std::vector<StringRef> Features =
        fuzzers::featuresOf(fuzzers::generate(Seed));
    if (!is_contained(Features, "bit-field") ||
        !is_contained(Features, "float"))
      continue;
    ++Tried;
    Job Work = wholeSpace().jobFor({{}, fuzzers::sample(Seed)});
    OwnedModule M;
    cantFail(prepare(Work.Program, Work.Config, M));
    EXPECT_EQ(
        toString(oracles::recordReference(*M, {.FromC = true}).takeError()), "")
        << Seed;
  }
  EXPECT_GT(Tried, 10U);
}

TEST(Property, StockToolsMakeTheSameCodeAndLocations) {
  RecipeSpace All = wholeSpace();
  for (uint64_t Seed = 0; Seed < 48; ++Seed) {
    fuzzers::Random Rng(Seed);
    Recipe How = Seed % 2 ? All.draw(Rng)
                          : Recipe{targetFor(Seed / 2), OptLevel(1 + Seed % 5)};
    Job Work = generatedJob(Seed, How);
    Work.Config.Locations = Work.Pipelines[Seed / 8 % Work.Pipelines.size()];
    Source Program = asText(Work.Program, /*KeepUseLists=*/false);
    OwnedModule M;
    Unit U = cantFail(prepare(Program, Work.Config, M));
    auto Ref = cantFail(oracles::recordReference(*M, {}));
    optimise(U, *M);
    std::string Own = cantFail(generateCode(U, Work.Config.Locations, *M)),
                Stock;
    cantFail(inTemporaryFolder([&](StringRef Folder) {
      std::string File = (Folder + "/" + Program.Name).str(),
                  Object = File + ".o";
      cantFail(writeFile(File, Program.Text));
      for (auto [Tool, Line] : stockCommands(U, File, Object)) {
        Line[0] = llvmTool(Line[0]);
        cantFail(outputOf(Line));
      }
      return readBytes(Object).moveInto(Stock);
    }));
    oracles::Image A = cantFail(linkImage(Own, *Work.Config.Target, *Ref)),
                   B = cantFail(linkImage(Stock, *Work.Config.Target, *Ref));
    EXPECT_TRUE(A.sameProgram(B)) << Seed << ' ' << Work.Config.describe();
    for (StringRef Name : {"debug_loclists", "debug_loc"})
      if (A.DebugSections.contains(Name) || B.DebugSections.contains(Name))
        EXPECT_EQ(A.DebugSections.at(Name)->getBuffer(),
                  B.DebugSections.at(Name)->getBuffer())
            << Seed;
  }
}

TEST(Property, TheShellReadsAQuotedWordBack) {
  StringRef Alphabet = "a '\"\\$`()*;\n%!~#-";
  fuzzers::Random Rng(1);
  Command Words(200);
  for (std::string &Word : Words)
    for (int Left = Rng.between(0, 8); Left; --Left)
      Word += Alphabet[Rng.below(Alphabet.size())];
  EXPECT_EQ(
      cantFail(outputOf({"sh", "-c", "printf '%s|' " + shellLine(Words)})),
      join(Words, "|") + "|");
}

TEST(Signature, HoldsNothingOfTheProgram) {
  EXPECT_EQ(
      normaliseMessage("Virtual register %12 of 'walk' is live at 0x1f0, bb 3"),
      normaliseMessage(
          "Virtual register %vreg7 of 'scan' is live at 0x28, bb 11"));
  EXPECT_NE(normaliseMessage("cannot split i64"),
            normaliseMessage("cannot widen i64"));
  EXPECT_EQ(slugOf("../x: $(y)").find_first_of("./$("), std::string::npos);
}

} // namespace
} // namespace locfuzz
