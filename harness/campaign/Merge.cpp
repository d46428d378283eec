#include "harness/campaign/Merge.h"
#include "harness/reproduce/Reproducer.h"
#include "harness/triage/Signature.h"
#include "support/Files.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

/// The least is the best: reduced, then short, and then by its text.
using Rank = std::tuple<bool, size_t, std::string>;

static Rank rankOf(const Finding &F) {
  auto Text = [&](StringRef Name) {
    return expectedToOptional(readFile(F.Reproducer + Name)).value_or("");
  };
  std::string Source = Text("/repro.c");
  return {!sys::fs::exists(F.Reproducer + ReducedMark), Source.size(),
          Source + Text("/finding.json") + Text("/samples/1.jsonl") +
              Text("/samples/2.jsonl") + Text("/samples/3.jsonl")};
}

/// A file that is there already has the same text, as its name is a hash.
static Error copyFiles(const Twine &From, const Twine &To) {
  if (!sys::fs::exists(From))
    return Error::success();
  Expected<std::vector<std::string>> Files = listDirectory(From);
  if (!Files)
    return Files.takeError();
  if (Error E = makeDirectory(To))
    return E;
  for (const std::string &File : *Files)
    if (std::string Path = (To + "/" + sys::path::filename(File)).str();
        !File.ends_with(".tmp") && !sys::fs::exists(Path))
      if (Error E = copyFile(File, Path))
        return E;
  return Error::success();
}

Expected<Campaign> mergeCampaigns(std::vector<std::string> Folders,
                                  const std::string &Out) {
  if (sys::fs::exists(Out + "/campaign.json"))
    Folders.insert(Folders.begin(), Out);
  Campaign All;
  std::map<std::string, std::pair<Rank, std::string>> Best;
  for (const std::string &Folder : Folders) {
    Expected<Campaign> Each = Campaign::read(Folder);
    if (!Each)
      return Each.takeError();
    if (!All.Compiler.empty() && All.Compiler != Each->Compiler)
      return createStringError(Folder + " is a campaign on " + Each->Compiler +
                               ", and " + Folders[0] + " on " + All.Compiler +
                               "; different compilers cannot be merged");
    All.Compiler = Each->Compiler;
    // Of two states of one part, the later has all that the earlier has.
    auto Progress = [](const Part &P) {
      return std::pair(P.Runs,
                       P.Timeline.empty() ? 0 : P.Timeline.back().Seconds);
    };
    for (const auto &[Id, Given] : Each->Parts)
      if (Part &Own = All.Parts[Id]; Progress(Own) < Progress(Given))
        Own = Given;
    Expected<Outcome> Found = Each->summary(Folder);
    if (!Found)
      return Found.takeError();
    for (const Finding &F : Found->Findings) {
      std::pair Candidate(rankOf(F), F.Reproducer);
      if (auto [It, New] = Best.try_emplace(F.Signature, Candidate);
          Candidate.first < It->second.first)
        It->second = Candidate;
    }
  }

  if (Error E = claimFolder(Out))
    return E;
  if (Error E = All.write(Out))
    return E;
  for (const auto &[Signature, Chosen] : Best) {
    std::string From = Chosen.second,
                To = Out + "/findings/" + slugOf(Signature);
    if (!sys::fs::equivalent(From, To))
      if (Error E = replaceFolder(To, [&](StringRef Draft) {
            return joinErrors(copyReproducer(From, Draft),
                              copyFiles(From + "/samples", Draft + "/samples"));
          }))
        return E;
  }
  for (const std::string &Folder : Folders)
    if (Error E = copyFiles(Folder + "/corpus", Out + "/corpus"))
      return E;
  return All;
}

} // namespace locfuzz
