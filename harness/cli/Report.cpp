// locfuzz report
#include "harness/check/Fields.h"
#include "harness/cli/Options.h"
#include "harness/report/Page.h"
#include "harness/report/Text.h"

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
  Expected<KnownBugs> Known = KnownBugs::read(knownDirectories());
  if (!Known)
    return Known.takeError();
  Overview All{.Known = *Known};
  if (Error E = Campaign::read(Folder).moveInto(All.State))
    return E;
  if (Error E = All.State.summary(Folder).moveInto(All.Result))
    return E;
  Known->mark(All.Result.Findings);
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
