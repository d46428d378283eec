#include "harness/replay/Replay.h"
#include "harness/check/Again.h"
#include "harness/check/Fields.h"
#include "harness/compile/External.h"
#include "harness/report/Text.h"
#include "harness/reproduce/Scripts.h"
#include "oracles/emulate/Support.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

static void fields(auto &Field, Is<Replayed> auto &R) {
  Field.always("folder", R.Folder);
  Field.always("signature", R.Signature);
  Field.always("result", R.Result);
  Field.ifSet("detail", R.Detail);
}
LOCFUZZ_JSON(Replayed)

static void fields(auto &Field, Is<Replay> auto &R) {
  Field.always("compiler", R.Compiler);
  Field.always("entries", R.Entries);
}
LOCFUZZ_JSON(Replay)

size_t Replay::count(StringRef Result) const {
  return count_if(Entries,
                  [&](const Replayed &Each) { return Each.Result == Result; });
}

std::string Replay::junit() const {
  auto Escaped = [](StringRef Text) {
    std::string Result;
    raw_string_ostream OS(Result);
    printHTMLEscaped(
        printable(json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text)), OS);
    return Result;
  };
  std::string Text = formatv(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "<testsuite name=\"locfuzz\" tests=\"{0}\" failures=\"{1}\" "
      "skipped=\"{2}\">\n",
      Entries.size(), count(result::Different) + count(result::Regressed),
      count(result::CouldNotRun));
  for (const Replayed &Each : Entries) {
    StringRef Tag =
        Each.Result == result::CouldNotRun ? "skipped"
        : Each.Result == result::Different || Each.Result == result::Regressed
            ? "failure"
            : "";
    Text += formatv("<testcase classname=\"{0}\" name=\"{1}\">",
                    Escaped(Each.Folder), Escaped(Each.Signature));
    if (!Tag.empty())
      Text += formatv("<{0} message=\"{1}: {2}\"/>", Tag, Each.Result,
                      Escaped(Each.Detail));
    Text += formatv("<system-out>{0}</system-out></testcase>\n", Each.Result);
  }
  return Text + "</testsuite>\n</testsuites>\n";
}

/// The test is written afresh, as the compiler may be another than the
/// folder's.
static Error addToSuite(Finding F, const std::string &Compiler,
                        const Twine &To) {
  if (!Compiler.empty() && !F.File.ends_with(".c"))
    return createStringError(
        "only IR shows it, and an external compiler takes only C");
  if (!Compiler.empty())
    F.Config = withCompiler(F.Config, Compiler);
  if (Error E = makeDirectory(To))
    return E;
  return joinErrors(copyFile(F.File, To + "/" + sys::path::filename(F.File)),
                    writeFile(To + "/test.lit", litTestFor(F)));
}

static void classify(Replayed &Entry, const Finding &F, const Outcome &Now,
                     bool OtherCompiler, const KnownBugs &Known) {
  auto Find = [&](auto Test) {
    auto It = find_if(Now.Findings, Test);
    if (It != Now.Findings.end())
      Entry.Detail = It->Signature + ": " + summarise(*It);
    return It != Now.Findings.end();
  };
  bool WasFixed = F.Status == "fixed";
  if (Find([&](const Finding &G) {
        return G.Signature == F.Signature ||
               ((OtherCompiler || WasFixed) && isSameFinding(F, G));
      }))
    Entry.Result = WasFixed ? result::Regressed : result::StillFails;
  // Another bug that the program has always had says nothing of this one.
  else if (Find([&](const Finding &G) {
             return (!WasFixed && G.Kind == F.Kind &&
                     G.Function == F.Function && G.Variable == F.Variable) ||
                    (!Known.contains(G.Signature) &&
                     (!OtherCompiler || G.Variable.empty()));
           }))
    Entry.Result = result::Different;
  else if (Now.Counts.Binaries && Now.Counts.Inconclusive.empty())
    Entry.Result = result::Fixed;
  else
    Entry.Detail = join(concat<const std::string>(Now.Errors, Now.Notes), "; ");
}

Expected<Replay> replay(ArrayRef<std::string> Folders,
                        const std::string &Compiler, const KnownBugs &Known,
                        unsigned Jobs) {
  Replay All;
  if (Error E = compilerVersion(Configuration{.Compiler = Compiler})
                    .moveInto(All.Compiler))
    return E;
  Error Failure = inTemporaryFolder([&](StringRef Suite) -> Error {
    std::map<size_t, Finding> Tests;
    for (auto [I, Folder] : enumerate(Folders)) {
      Replayed &Entry =
          All.Entries.emplace_back(Folder, Folder, result::CouldNotRun.str());
      Expected<Finding> F = readFinding(Folder);
      if (F)
        Entry.Signature = F->Signature;
      if (Error E = F ? addToSuite(*F, Compiler, Suite + "/" + Twine(I))
                      : F.takeError())
        Entry.Detail = toString(std::move(E));
      else
        Tests[I] = *F;
    }
    if (Tests.empty())
      return Error::success();
    if (Error E = copyFile(dataDirectory() + "/corpus/lit.cfg.py",
                           Suite + "/lit.cfg.py"))
      return E;
    // What lit makes of a test is only pass or fail, so each test's JSON is
    // read.
    Expected<Completed> Run = runProgram(
        {LOCFUZZ_LIT, "-j" + std::to_string(Jobs),
         "--param=output=" + Suite.str(),
         "--param=path=" + dataDirectory() + "/../../bin:" + llvmTool(""),
         Suite.str()});
    if (!Run)
      return Run.takeError();
    for (const auto &[I, F] : Tests) {
      if (auto Now = expectedToOptional(readStored<Outcome>(
              Suite + "/" + Twine(I) + "/Output/test.lit.tmp.json")))
        classify(All.Entries[I], F, *Now, !Compiler.empty(), Known);
      else
        All.Entries[I].Detail =
            "its check does not start: " + shellLine(F.command());
    }
    return Error::success();
  });
  if (Failure)
    return Failure;
  return All;
}

} // namespace locfuzz
