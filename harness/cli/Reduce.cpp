// locfuzz reduce
#include "harness/reduce/Reduce.h"
#include "harness/cli/Options.h"
#include "harness/fuzz/Engine.h"
#include "harness/fuzz/Minimise.h"
#include "harness/reproduce/Reproducer.h"
#include "support/Files.h"
#include "llvm/Support/Path.h"
#include <set>

namespace locfuzz::cli {
namespace {

cl::opt<std::string> File(cl::Positional, cl::cat(category()),
                          cl::sub(reduceAction()),
                          cl::desc("FILE or reproducer folder"));

/// A new bug before a known one, and one that is easy to show before the rest.
Finding choose(Outcome &Result, const KnownBugs &Known) {
  Known.mark(Result.Findings);
  Finding Best = *min_element(Result.Findings, [](const Finding &A,
                                                  const Finding &B) {
    auto Rank = [](const Finding &F) {
      return std::tuple(F.Known, F.Kind == kind::WrongValue, !F.Stop.AtCall);
    };
    return Rank(A) < Rank(B);
  });
  std::set<std::string> Others;
  for (const Finding &F : Result.Findings)
    if (F.Signature != Best.Signature && Others.insert(F.Signature).second)
      Result.Notes.push_back("--signature could choose another finding: " +
                             F.Signature);
  return Best;
}

Expected<int> run() {
  StringRef Out = outputPath();
  if (File.empty() || Out.empty())
    return createStringError("reduce needs a file and --out FOLDER");
  for (StringRef Name : ReproducerFiles)
    if (sys::fs::exists(Out + "/" + Name))
      return createFileError(Out, createStringError("already holds " + Name +
                                                    "; choose another folder"));
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();

  // A fuzzer's input has any name, and carries its configuration.
  Space Choices{R->Targets, R->Pipelines, R->Config, R->Optimisation,
                R->Checks};
  std::optional<Input> Generated;
  if (sys::fs::is_regular_file(File) &&
      is_contained({"", ".jsonl"}, sys::path::extension(File)))
    Generated = expectedToOptional(
        Input::parse(expectedToOptional(readFile(File)).value_or("")));
  Source Program;
  Outcome Result;
  if (Generated) {
    Result = checkInChild(Choices.jobFor(*Generated), R->Checks);
    condense(Result);
    keepSignature(Result.Findings, wantedSignature());
  } else if (Error E = checkFile(*R, File, Program).moveInto(Result)) {
    return E;
  }
  if (Result.Findings.empty()) {
    Result.Notes.push_back(
        File + " has no finding" +
        (wantedSignature().empty() ? "" : " with that signature") +
        " to reduce");
    printOutcome(Result);
    return Result.Counts.Binaries ? Clean : NothingJudged;
  }

  Finding Wanted = choose(Result, R->Known);
  if (Error E = makeDirectory(Out))
    return E;
  if (Error E = Generated
                    ? minimise(Choices, *Generated, Wanted, Out).takeError()
                    : reduceProgram(Program, Wanted, R->Checks.Baseline, Out)
                          .takeError())
    return E;
  Expected<Finding> Small = readFinding(Out);
  if (!Small)
    return Small.takeError();
  Result.Findings = {*Small};
  R->Known.mark(Result.Findings);
  printOutcome(Result);
  return Found;
}

Implement Reduce(reduceAction(), run);

} // namespace
} // namespace locfuzz::cli
