// locfuzz merge
#include "harness/campaign/Merge.h"
#include "harness/cli/Options.h"

namespace locfuzz::cli {
namespace {

cl::list<std::string> Folders(cl::Positional, cl::cat(category()),
                              cl::sub(mergeAction()), cl::desc("CAMPAIGN..."));

Expected<int> run() {
  if (Folders.empty() || outputPath().empty())
    return createStringError("merge needs --out FOLDER and some campaigns");
  Expected<KnownBugs> Known = KnownBugs::read(knownDirectories());
  if (!Known)
    return Known.takeError();
  Expected<Campaign> All = mergeCampaigns(Folders, outputPath().str());
  if (!All)
    return All.takeError();
  std::vector<std::string> Notes;
  if (std::vector<std::string> Missing = All->missingShards(); !Missing.empty())
    Notes.push_back("missing shards: " + join(Missing, ", "));
  return printCampaign(*All, outputPath(), *Known, Notes);
}

Implement Merge(mergeAction(), run);

} // namespace
} // namespace locfuzz::cli
