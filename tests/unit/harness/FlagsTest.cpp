// Every flag that is taken means what it means to stock clang.
#include "fuzzers/lower/PrintC.h"
#include "harness/compile/BackEnd.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Optimiser.h"
#include "support/LLVMOptions.h"
#include "support/TemporaryFolder.h"
#include "tests/unit/harness/Generated.h"
#include "gtest/gtest.h"

namespace locfuzz {
namespace {

/// The objects that locfuzz and the stock commands make of a generated program.
std::pair<std::string, std::string> objectsOf(Configuration Config) {
  // locfuzz always names the compilation's folder so.
  Config.CFlags.push_back("-fdebug-compilation-dir=.");
  std::string Own, Stock;
  cantFail(inTemporaryFolder([&](StringRef Folder) {
    Source Program{(Folder + "/program.c").str(), Language::C,
                   fuzzers::printC(fuzzers::generate(5)) +
                       "int large[100000];\n"
                       "int element(int i) { return large[i]; }\n"};
    OwnedModule M;
    Unit U = cantFail(prepare(Program, Config, M));
    std::string File = U.isPlainC() ? Program.Name : Program.Name + ".ll",
                Object = File + ".o";
    cantFail(writeFile(File, U.isPlainC() ? Program.Text : U.inputAsText()));
    optimise(U, *M);
    Own = cantFail(generateCode(U, Config.Locations, *M));
    for (auto [Tool, Line] : stockCommands(U, File, Object)) {
      Line[0] = llvmTool(Line[0]);
      cantFail(outputOf(Line));
    }
    return readBytes(Object).moveInto(Stock);
  }));
  return {Own, Stock};
}

Configuration withFlags(StringRef Target, StringRef Flags) {
  Configuration Config{oracles::findTarget(Target)};
  for (StringRef Word : split(Flags, ' '))
    if (!Word.empty())
      Config.CFlags.push_back(Word.str());
  return Config;
}

TEST(Flags, GiveTheBytesOfStockClang) {
  constexpr std::pair<StringLiteral, StringLiteral> Cases[] = {
      {"x86_64", "-O3"},
      {"x86_64", "-O0"},
      {"x86_64", "-Ofast"},
      {"thumb", "-Oz"},
      {"aarch64", "-fglobal-isel"},
      {"aarch64", "-O0 -fno-global-isel"},
      {"x86_64",
       "-mllvm=-disable-lsr -mllvm=-inline-threshold=0 "
       "-mllvm=-x86-use-base-pointer=false -mllvm=-align-all-blocks=5"},
      {"arm", "-mllvm -align-all-functions=7"},
      {"x86_64", "-mcmodel=large"},
      {"x86_64", "-mcmodel=medium"},
      {"x86_64", "-mcmodel=medium -mlarge-data-threshold=2"},
      {"aarch64", "-mcmodel=large -fno-pic"},
      {"x86_64", "-fno-pic"},
      {"arm", "-fno-pic"},
      {"x86_64", "-fbasic-block-sections=all"},
      {"x86_64", "-Xclang -disable-llvm-passes"},
      {"aarch64", "-ffunction-sections -fdata-sections"},
      {"x86_64", "-glldb"},
      {"x86_64", "-gdwarf64"},
      {"x86_64", "-fstack-size-section"},
      {"arm", "-march=armv8-a"},
      {"x86_64", "-fno-unroll-loops -fno-vectorize -fno-inline"},
      {"x86_64", "-femulated-tls -fno-addrsig"}};
  for (auto [Target, Flags] : Cases) {
    auto [Own, Stock] = objectsOf(withFlags(Target, Flags));
    EXPECT_TRUE(Own == Stock) << Flags.str();
    // The flags change something, and have not outlived the last compilation.
    auto [Plain, PlainStock] = objectsOf(withFlags(Target, ""));
    EXPECT_TRUE(Own != Plain) << Flags.str();
    EXPECT_TRUE(Plain == PlainStock) << "after " << Flags.str();
  }
}

TEST(Flags, ReachTheBackEndAfterPassesOfTheUsers) {
  Configuration Config =
      withFlags("x86_64", "-fbasic-block-sections=all -mcmodel=large");
  Config.Passes = "sroa,simplifycfg";
  auto [Own, Stock] = objectsOf(Config);
  EXPECT_TRUE(Own == Stock);
  EXPECT_TRUE(StringRef(Own).contains("__part."));
}

TEST(ScopedOptions, AreUndoneEvenAfterAnError) {
  {
    ScopedOptions Options;
    EXPECT_EQ(toString(Options.set(
                  {"-disable-lsr", "-inline-threshold", "3", "-bogus"})),
              "LLVM has no option -bogus");
    EXPECT_TRUE(isOptionSet("disable-lsr") && isOptionSet("inline-threshold"));
  }
  EXPECT_FALSE(isOptionSet("disable-lsr") || isOptionSet("inline-threshold"));
}

} // namespace
} // namespace locfuzz
