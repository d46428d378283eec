// locfuzz report
#include "harness/cli/Output.h"
#include "harness/report/Page.h"
#include "support/Text.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(reportAction())
cl::opt<std::string> Folder(cl::Positional, HERE, cl::desc("CAMPAIGN"));
cl::opt<std::string>
    ReplayFile("replay", HERE, cl::value_desc("file"),
               cl::desc("What 'replay --json' printed, to tell what is fixed"));
cl::opt<std::string> Markdown("markdown", HERE, cl::value_desc("file"),
                              cl::desc("Write a summary too"));

Expected<int> run() {
  if (Folder.empty())
    return createStringError("report needs a campaign folder");
  Expected<KnownBugs> Known = KnownBugs::read(knownFolders());
  if (!Known)
    return Known.takeError();
  Overview All{.Known = *Known};
  if (Error E = Campaign::read(Folder).moveInto(All.State))
    return E;
  Expected<std::vector<CampaignEntry>> Entries = All.State.entries(Folder);
  if (!Entries)
    return Entries.takeError();
  for (const CampaignEntry &Entry : *Entries)
    All.Findings.push_back(Known->mark(Entry.listing()));
  for (const std::string &Signature : All.State.lostSignatures(*Entries))
    printNote("the folder of a finding is missing: " + Signature);
  if (Error E = ReplayFile.empty()
                    ? Error::success()
                    : readStored<Replay>(ReplayFile).moveInto(All.Corpus))
    return E;

  std::string Path =
      outputPath().empty() ? Folder + "/report.html" : outputPath().str();
  Expected<std::string> Page = htmlPage(All);
  if (Error E = Page ? writeFile(Path, *Page) : Page.takeError())
    return E;
  if (Error E = Markdown.empty() ? Error::success()
                                 : writeFile(Markdown, markdownSummary(All)))
    return E;
  outs() << printable(Path) << '\n';
  return Clean;
}

Implement Report(reportAction(), run);

} // namespace
} // namespace locfuzz::cli
