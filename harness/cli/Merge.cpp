// locfuzz merge
#include "harness/campaign/Merge.h"
#include "harness/cli/Output.h"

namespace locfuzz::cli {
namespace {

cl::list<std::string> Folders(cl::Positional, cl::cat(category()),
                              cl::sub(mergeAction()), cl::desc("CAMPAIGN..."));

Expected<int> run() {
  if (Folders.empty() || outputPath().empty())
    return createStringError("merge needs --out FOLDER and some campaigns");
  Expected<KnownBugs> Known = KnownBugs::read(knownFolders());
  if (!Known)
    return Known.takeError();
  Expected<Campaign> All = mergeCampaigns(Folders, outputPath().str());
  if (!All)
    return All.takeError();
  std::vector<std::string> Notes;
  std::vector<std::string> Missing = All->missingShards();
  if (!Missing.empty())
    Notes.push_back("missing shards: " + join(Missing, ", "));
  bool InDoubt = isTooLittleJudged(All->Shards.size(), Missing.size());
  for (const Shard &Each : make_second_range(All->Shards))
    if (auto Doubt = doubtAbout(Each.Total ? "shard " + utostr(Each.Index) +
                                                 "/" + utostr(Each.Total)
                                           : "a campaign",
                                Each.Counts)) {
      Notes.push_back(*Doubt);
      InDoubt = true;
    }
  Expected<Status> Verdict = printCampaign(*All, outputPath(), *Known, Notes);
  if (!Verdict)
    return Verdict.takeError();
  return InDoubt && *Verdict == Clean ? CouldNotTell : *Verdict;
}

Implement Merge(mergeAction(), run);

} // namespace
} // namespace locfuzz::cli
