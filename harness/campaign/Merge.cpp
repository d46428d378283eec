#include "harness/campaign/Merge.h"
#include "harness/corpus/Update.h"
#include "harness/finding/Signature.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

/// The least is the best: reduced, then short, and then by its text.
using Rank = std::tuple<bool, uint64_t, std::string>;

static Expected<Rank> rankOf(const CampaignEntry &Entry) {
  const Reproducer &Stored = Entry.Stored;
  if (Error E = readFile(Stored.Bug.Seen.File).takeError())
    return E;
  std::string Text;
  for (StringRef Name :
       {"repro.c", "samples/1.jsonl", "samples/2.jsonl", "samples/3.jsonl"}) {
    Expected<std::string> More = readIfPresent(Stored.pathOf(Name));
    if (!More)
      return More.takeError();
    Text += *More;
  }
  return Rank(!Entry.isReduced(), programSizeOf(Stored),
              Text + Stored.Bug.Seen.Config.describe());
}

/// An input that is there already has the same text or signature, as its name
/// is a hash.
static Error copyInputs(const Twine &From, const Twine &To) {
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

namespace {
/// Reads every campaign before anything is written.
class Merger {
public:
  Error add(const std::string &Folder, bool IsOutput);
  Error write(const std::string &Out) const;

  Campaign All;

private:
  struct Choice {
    std::vector<Reproducer> Candidates;
    size_t Best = 0;
    Rank BestRank;
    /// The signature's folder in the output, if it has one.
    std::string Place;
  };
  std::map<std::string, Choice> BySignature;
  std::vector<std::string> Folders;
};
} // namespace

Error Merger::add(const std::string &Folder, bool IsOutput) {
  Expected<Campaign> Each = Campaign::read(Folder);
  if (!Each)
    return Each.takeError();
  if (!Folders.empty() && All.Compiler != Each->Compiler)
    return createStringError(Folder + " is a campaign on " + Each->Compiler +
                             ", and " + Folders[0] + " on " + All.Compiler +
                             "; different compilers cannot be merged");
  if (Error E = IsOutput ? Error::success() : refuseLinksIn(Folder))
    return E;
  All.Compiler = Each->Compiler;
  Folders.push_back(Folder);
  for (const auto &[Key, Value] : Each->OtherKeys)
    All.OtherKeys.try_emplace(Key, Value);
  // Of two states of one shard, the later has all that the earlier has.
  auto Progress = [](const Shard &Part) {
    return std::pair(Part.Runs,
                     Part.Timeline.empty() ? 0 : Part.Timeline.back().Seconds);
  };
  for (const auto &[Id, Given] : Each->Shards)
    if (Shard &Own = All.Shards[Id]; Progress(Own) < Progress(Given))
      Own = Given;

  Expected<std::vector<CampaignEntry>> Entries = Each->entries(Folder);
  if (!Entries)
    return Entries.takeError();
  // What the output lacks, the other campaigns may still have.
  if (std::vector<std::string> Lost = Each->lostSignatures(*Entries);
      !Lost.empty() && !IsOutput)
    return fileError(Folder,
                     Twine(Lost.size()) +
                         " of its finding folders are missing, as that of '" +
                         Lost[0] + "' is");
  for (const CampaignEntry &Entry : *Entries) {
    Expected<Rank> Own = rankOf(Entry);
    if (!Own)
      return Own.takeError();
    Choice &Chosen = BySignature[Entry.Stored.Bug.signature()];
    if (Chosen.Candidates.empty() || *Own < Chosen.BestRank)
      std::tie(Chosen.Best, Chosen.BestRank) =
          std::pair(Chosen.Candidates.size(), *Own);
    Chosen.Candidates.push_back(Entry.Stored);
    if (IsOutput)
      Chosen.Place = Entry.Stored.Folder;
  }
  return Error::success();
}

Error Merger::write(const std::string &Out) const {
  if (Error E = claimFolder(Out))
    return E;
  for (const auto &[Signature, Chosen] : BySignature) {
    std::string To = Chosen.Place.empty()
                         ? Out + "/findings/" + slugOf(Signature)
                         : Chosen.Place;
    const Reproducer &Best = Chosen.Candidates[Chosen.Best];
    if (!sys::fs::equivalent(Best.Folder, To))
      if (Error E = copyReproducer(Best, To, /*WithSamples=*/true))
        return E;
    for (const Reproducer &Other : Chosen.Candidates)
      if (Error E =
              &Other == &Best ? Error::success() : adoptUsersWork(Other, To))
        return E;
  }
  for (const std::string &Folder : Folders)
    for (const char *Name : {"/corpus", "/uncompared"})
      if (Error E = copyInputs(Folder + Name, Out + Name))
        return E;
  return All.write(Out);
}

Expected<Campaign> mergeCampaigns(ArrayRef<std::string> Folders,
                                  const std::string &Out) {
  Merger Joined;
  if (sys::fs::exists(Out + "/campaign.json"))
    if (Error E = Joined.add(Out, /*IsOutput=*/true))
      return E;
  for (const std::string &Folder : Folders)
    if (Error E = Joined.add(Folder, /*IsOutput=*/false))
      return E;
  if (Error E = Joined.write(Out))
    return E;
  return Joined.All;
}

} // namespace locfuzz
