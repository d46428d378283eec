// locfuzz replay
#include "harness/replay/Replay.h"
#include "harness/cli/Options.h"
#include "harness/report/Text.h"
#include "support/Files.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(replayAction())
cl::list<std::string> Paths(cl::Positional, HERE,
                            cl::desc("[PATH...] (default: the known bugs)"));
cl::opt<std::string> JUnit("junit", HERE, cl::value_desc("file"),
                           cl::desc("Write JUnit XML"));

Expected<int> run() {
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();
  Expected<std::vector<std::string>> Folders =
      reproducersIn(Paths.empty() ? knownDirectories() : Paths);
  if (!Folders)
    return Folders.takeError();
  Expected<Replay> All =
      replay(*Folders, R->Config.Compiler, R->Known, R->Jobs);
  if (!All)
    return All.takeError();
  if (Error E =
          JUnit.empty() ? Error::success() : writeFile(JUnit, All->junit()))
    return E;

  json::Object Counts;
  std::vector<std::string> Totals;
  for (StringRef Result : {result::StillFails, result::Fixed, result::Different,
                           result::Regressed, result::CouldNotRun}) {
    Counts[Result] = All->count(Result);
    Totals.push_back(formatv("{0} {1}", All->count(Result), Result));
    for (const Replayed &Each : All->Entries)
      if (Each.Result == Result && !wantsJSON())
        outs() << printable(
                      Each.Result + ": " + Each.Signature +
                      (Result == result::StillFails
                           ? ""
                           : "\n  " + Each.Folder +
                                 (Each.Detail.empty() ? ""
                                                      : "\n  " + Each.Detail)))
               << '\n';
  }
  json::Object Document = *toJSON(*All).getAsObject();
  Document["format"] = FormatVersion;
  Document["counts"] = std::move(Counts);
  if (wantsJSON())
    outs() << formatv("{0:2}\n", json::Value(std::move(Document)));
  else
    outs() << join(Totals, ", ") << '\n';

  if (All->count(result::CouldNotRun) == All->Entries.size()) {
    errs() << "locfuzz: nothing was judged\n";
    return NothingJudged;
  }
  return All->count(result::Regressed) + All->count(result::Different) ? Found
                                                                       : Clean;
}

Implement Rerun(replayAction(), run);

} // namespace
} // namespace locfuzz::cli
