#include "harness/corpus/Replay.h"
#include "harness/check/Isolate.h"
#include "harness/check/Recheck.h"
#include "harness/compile/Compiler.h"
#include "harness/corpus/Trust.h"
#include "harness/finding/Text.h"
#include "harness/triage/Triage.h"
#include "support/Text.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz {

static void fields(auto &Field, MaybeConst<Replayed> auto &R) {
  Field.always("folder", R.Folder);
  Field.always("signature", R.Signature);
  Field.always("result", R.Result);
  Field.ifSet("detail", R.Detail);
}
LOCFUZZ_DEFINE_JSON(Replayed)

static void fields(auto &Field, MaybeConst<Replay> auto &R) {
  Field.always("compiler", R.Compiler);
  Field.always("entries", R.Entries);
}
LOCFUZZ_DEFINE_JSON(Replay)

size_t Replay::count(ReplayResult Result) const {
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
  std::string Text =
      formatv("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
              "<testsuite name=\"locfuzz\" tests=\"{0}\" failures=\"{1}\" "
              "skipped=\"{2}\">\n",
              Entries.size(), count_if(Entries, std::mem_fn(&Replayed::isNews)),
              count(ReplayResult::CouldNotRun));
  for (const Replayed &Each : Entries) {
    StringRef Tag = Each.Result == ReplayResult::CouldNotRun ? "skipped"
                    : Each.isNews()                          ? "failure"
                                                             : "";
    Text += formatv("<testcase classname=\"{0}\" name=\"{1}\">",
                    Escaped(Each.Folder), Escaped(Each.Signature));
    if (!Tag.empty())
      Text += formatv("<{0} message=\"{1}: {2}\"/>", Tag, nameOf(Each.Result),
                      Escaped(Each.Detail));
    Text += formatv("<system-out>{0}</system-out></testcase>\n",
                    nameOf(Each.Result));
  }
  return Text + "</testsuite>\n</testsuites>\n";
}

static void classify(Replayed &Entry, const Reproducer &Stored,
                     const Outcome &Now, const KnownBugs &Known) {
  const Finding &Old = Stored.Bug;
  bool WasFixed = Stored.Notes.isFixed();
  // Such a compiler's signatures cannot be compared with the linked LLVM's.
  bool Coarse = !Compiler::of(Old.Seen.Config).showsPasses();
  auto Find = [&](auto Test) {
    auto It = find_if(Now.Findings, Test);
    if (It != Now.Findings.end())
      Entry.Detail = It->signature() + ": " + summarise(It->Seen);
    return It != Now.Findings.end();
  };
  auto IsTheBug = [&](const Finding &F) {
    return F.signature() == Old.signature() ||
           ((Coarse || WasFixed) && isSameFinding(Old, F));
  };
  // Another bug that the program has always had says nothing of this one.
  auto IsNews = [&](const Finding &F) {
    bool SamePlace = F.Seen.Kind == Old.Seen.Kind &&
                     F.Seen.Function == Old.Seen.Function &&
                     F.Seen.Variable == Old.Seen.Variable;
    return (SamePlace && !WasFixed) || (!Known.contains(F.signature()) &&
                                        (!Coarse || !F.Seen.isAboutValue()));
  };

  if (Find(IsTheBug))
    Entry.Result =
        WasFixed ? ReplayResult::Regressed : ReplayResult::StillFails;
  else if (Find(IsNews))
    Entry.Result = ReplayResult::Different;
  else if (Now.Counts.wouldShow(Old.Seen))
    Entry.Result = ReplayResult::Fixed;
  else if (!Find([](const Finding &F) { return !F.Seen.isAboutValue(); }))
    Entry.Detail = Now.reasons();
  Entry.Skipped = !Now.Counts.Skipped.empty() && Now.Counts.Oracles.empty();
}

/// Reads a folder, and makes the job that looks for its bug.
static Expected<Job> jobOf(Replayed &Entry, Reproducer &Stored,
                           const Configuration &Named) {
  if (Error E = Reproducer::read(Entry.Folder).moveInto(Stored))
    return E;
  Entry.Signature = Stored.Bug.signature();
  // An entry for another compiler than this run's is none of its business.
  Configuration &Config = Stored.Bug.Seen.Config;
  Entry.Skipped = Config.needsMoreToolsThan(Named);
  Expected<Source> Program = admit(Stored, Named);
  if (!Program)
    return Program.takeError();
  Entry.Skipped =
      !Compiler::of(Config).showsPasses() &&
      (!Program->isC() || Config.Passes || !Config.LlcFlags.empty());
  if (Entry.Skipped)
    return createStringError(
        "only IR shows it, and an external compiler takes only C");
  Config = withCompiler(Config, Config.CC);
  return jobFor(Stored.Bug.Seen, std::move(*Program));
}

Expected<Replay> replay(ArrayRef<std::string> Folders,
                        const Configuration &Named, const KnownBugs &Known,
                        unsigned Jobs) {
  Replay All;
  if (Error E = Compiler::of(Named).version().moveInto(All.Compiler))
    return E;
  // The jobs and their entries, by the oracles that they take.
  std::map<OracleSet, std::pair<std::vector<Job>, std::vector<size_t>>> Batches;
  std::vector<Reproducer> Stored(Folders.size());
  for (auto [Index, Folder] : enumerate(Folders)) {
    Replayed &Entry = All.Entries.emplace_back(Folder, Folder);
    Expected<Job> Work = jobOf(Entry, Stored[Index], Named);
    if (!Work) {
      Entry.Detail = toString(Work.takeError());
      continue;
    }
    OracleSet Oracles = usualOracles();
    Oracles.insert(Stored[Index].Bug.Seen.By);
    Batches[Oracles].first.push_back(std::move(*Work));
    Batches[Oracles].second.push_back(Index);
  }
  for (const auto &[Oracles, Batch] : Batches)
    checkInChildren(Batch.first, {Oracles, triage}, Jobs,
                    [&](size_t I, const Outcome &Now) {
                      classify(All.Entries[Batch.second[I]],
                               Stored[Batch.second[I]], Now, Known);
                    });
  return All;
}

} // namespace locfuzz
