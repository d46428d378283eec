// locfuzz replay
#include "harness/corpus/Replay.h"
#include "harness/cli/Output.h"
#include "support/Text.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(replayAction())
cl::list<std::string> Paths(cl::Positional, HERE,
                            cl::desc("[PATH...] (default: the known bugs)"));
cl::opt<std::string> JUnit("junit", HERE, cl::value_desc("file"),
                           cl::desc("Write JUnit XML"));

void print(const Replay &All) {
  json::Object Counts;
  std::vector<std::string> Totals;
  std::string Text;
  for (ReplayResult Result : allValues<ReplayResult>()) {
    Counts[nameOf(Result)] = All.count(Result);
    Totals.push_back(formatv("{0} {1}", All.count(Result), nameOf(Result)));
    for (const Replayed &Each : All.Entries) {
      if (Each.Result != Result)
        continue;
      Text += nameOf(Result).str() + ": " + Each.Signature + "\n";
      if (Result != ReplayResult::StillFails)
        Text += "  " + Each.Folder + "\n" +
                (Each.Detail.empty() ? "" : "  " + Each.Detail + "\n");
    }
  }
  json::Value Document = toJSON(All);
  (*Document.getAsObject())["format"] = FormatVersion;
  (*Document.getAsObject())["counts"] = std::move(Counts);
  outs() << (wantsJSON() ? printJSON(Document)
                         : printable(Text) + join(Totals, ", ") + "\n");
}

Expected<int> run() {
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();
  if (R->FixedOptimisation)
    return createStringError(
        "--cflags: each entry is replayed at its own -O level");
  Expected<std::vector<std::string>> Folders =
      findReproducers(Paths.empty() ? knownFolders() : Command(Paths));
  if (!Folders)
    return Folders.takeError();
  Expected<Replay> All = replay(*Folders, R->Config, R->Known, R->Jobs);
  if (!All)
    return All.takeError();
  if (Error E =
          JUnit.empty() ? Error::success() : writeFile(JUnit, All->junit()))
    return E;

  print(*All);

  if (any_of(All->Entries, std::mem_fn(&Replayed::isNews)))
    return Found;
  size_t NotRun = All->count(ReplayResult::CouldNotRun),
         Judged = All->Entries.size() - NotRun;
  NotRun -= count_if(All->Entries, std::mem_fn(&Replayed::Skipped));
  if (!isTooLittleJudged(Judged, NotRun))
    return Clean;
  printNote(Judged ? "more than a tenth of the entries could not run"
                   : "nothing was judged");
  return CouldNotTell;
}

Implement Rerun(replayAction(), run);

} // namespace
} // namespace locfuzz::cli
