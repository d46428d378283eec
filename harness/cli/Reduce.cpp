// locfuzz reduce
#include "harness/campaign/Engine.h"
#include "harness/campaign/Minimise.h"
#include "harness/check/Isolate.h"
#include "harness/cli/Output.h"
#include "harness/cli/Select.h"
#include "harness/corpus/Write.h"
#include "support/Child.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz::cli {
namespace {

cl::opt<std::string> File(cl::Positional, cl::cat(category()),
                          cl::sub(reduceAction()),
                          cl::desc("FILE or reproducer folder"));

/// A new bug before a known one, and one that is easy to show before the rest.
Finding choose(Outcome &Result, const KnownBugs &Known) {
  Finding Best =
      *min_element(Result.Findings, [&](const Finding &A, const Finding &B) {
        auto Rank = [&](const Finding &F) {
          return std::tuple(Known.contains(F.signature()),
                            F.Seen.Kind == FindingKind::WrongValue,
                            !F.Seen.Stop.AtCall);
        };
        return Rank(A) < Rank(B);
      });
  std::set<std::string> Others;
  for (const Finding &F : Result.Findings)
    if (F.signature() != Best.signature() &&
        Others.insert(F.signature()).second)
      Result.Notes.push_back("--signature could choose another finding: " +
                             F.signature());
  return Best;
}

/// The best program so far is in \p Folder at every moment.
Error reduceFile(const Example &Given, StringRef Baseline, StringRef Folder,
                 std::vector<std::string> &Remarks) {
  Expected<Example> Start = standAlone(Given);
  if (!Start)
    return Start.takeError();
  catchInterrupts();
  // What the first form of the folder lacks is of no account.
  std::vector<std::string> Passing;
  if (Error E = writeReproducer(Folder, *Start, {}, Passing))
    return E;
  Example Small = reduceProgram(*Start, Baseline, [&](StringRef Text) {
    return writeFile(Folder + "/" + Start->Program.Name, Text);
  });
  return writeReproducer(Folder, Small, {.Thorough = true}, Remarks);
}

/// A fuzzer's input has any name but a program's, and carries its recipe.
Expected<std::optional<Input>> readFuzzerInput() {
  if (!sys::fs::is_regular_file(File) ||
      !is_contained({"", ".jsonl"}, sys::path::extension(File)))
    return std::nullopt;
  Expected<std::string> Text = readFile(File);
  if (!Text)
    return Text.takeError();
  Expected<Input> In = Input::parse(*Text);
  if (!In)
    return createFileError(File, In.takeError());
  return std::move(*In);
}

Expected<int> run() {
  StringRef Out = outputPath();
  if (File.empty() || Out.empty())
    return createStringError("reduce needs a file and --out FOLDER");
  SmallVector<StringRef> Names{"finding.json"};
  append_range(Names, ReproducerFiles);
  for (StringRef Name : Names)
    if (sys::fs::exists(Out + "/" + Name))
      return fileError(Out,
                       "already holds " + Name + "; choose another folder");
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();
  std::optional<Input> Generated;
  if (Error E = readFuzzerInput().moveInto(Generated))
    return E;

  Source Program;
  Outcome Result;
  if (Generated) {
    Result = checkInChild(R->jobFor(*Generated), R->Checks);
    if (!Result.Errors.empty())
      return createStringError(Result.Errors.front());
    condense(Result);
    keepSignature(Result, wantedSignature());
  } else if (Error E = checkFileOrFolder(*R, File, Program).moveInto(Result)) {
    return E;
  }
  if (Result.Findings.empty()) {
    Result.Notes.push_back(
        File + " has no finding" +
        (wantedSignature().empty() ? "" : " with that signature") +
        " to reduce");
    printOutcome(Result, R->Known);
    return Result.Counts.judged() && !Result.Counts.unjudged() ? Clean
                                                               : CouldNotTell;
  }

  Finding Wanted = choose(Result, R->Known);
  if (Error E = makeDirectory(Out))
    return E;
  if (Error E = Generated ? minimise(*R, *Generated, Wanted, Out, Result.Notes)
                          : reduceFile({Program, Wanted}, R->Checks.Baseline,
                                       Out, Result.Notes))
    return E;
  Expected<Reproducer> Small = Reproducer::read(Out);
  if (!Small)
    return Small.takeError();
  printOutcome(Result, R->Known.mark(Small->listing()));
  return Found;
}

Implement Reduce(reduceAction(), run);

} // namespace
} // namespace locfuzz::cli
