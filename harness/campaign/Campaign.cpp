#include "harness/campaign/Campaign.h"
#include "harness/finding/Signature.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

namespace locfuzz {

static void fields(auto &Field, MaybeConst<TimelinePoint> auto &M) {
  Field.always("seconds", M.Seconds);
  Field.always("cpu_seconds", M.CpuSeconds);
  Field.always("programs", M.Programs);
  Field.always("binaries", M.Binaries);
  Field.always("signatures", M.Signatures);
  Field.always("memory", M.Memory);
}
LOCFUZZ_DEFINE_JSON(TimelinePoint)

static void fields(auto &Field, MaybeConst<Hits> auto &H) {
  Field.always("count", H.Count);
  Field.always("by_config", H.ByConfig);
  Field.always("first_cpu_seconds", H.FirstCpuSeconds);
}
LOCFUZZ_DEFINE_JSON(Hits)

static void fields(auto &Field, MaybeConst<Shard> auto &P) {
  Field.always("shard", P.Index);
  Field.always("shards", P.Total);
  Field.always("seed", P.Seed);
  Field.always("runs", P.Runs);
  Field.always("stats", P.Counts);
  Field.always("timeline", P.Timeline);
  Field.always("signatures", P.Signatures);
  Field.always("applied", P.Applied);
  Field.always("kept", P.Kept);
  Field.always("yielded", P.Yielded);
  Field.optional("uncompared", P.Uncompared);
}
LOCFUZZ_DEFINE_JSON(Shard)

static void fields(auto &Field, MaybeConst<Campaign> auto &C) {
  Field.always("compiler", C.Compiler);
  Field.always("parts", C.Shards);
}
LOCFUZZ_DEFINE_JSON(Campaign)

Expected<Campaign> Campaign::read(const Twine &Folder) {
  for (StringRef Name : {"/campaign.json", "/corpus", "/findings"})
    if (Error E = refuseLink(Folder + Name))
      return E;
  Expected<json::Value> Document = readStored(Folder + "/campaign.json");
  if (!Document)
    return Document.takeError();
  Expected<Campaign> State = fromJSON<Campaign>(*Document);
  if (!State)
    return createFileError(Folder + "/campaign.json", State.takeError());
  State->OtherKeys = std::move(*Document->getAsObject());
  for (StringRef Own : {"format", "compiler", "parts"})
    State->OtherKeys.erase(Own);
  return State;
}

Error Campaign::write(const Twine &Folder) const {
  json::Value Document = *this;
  for (const auto &[Key, Value] : OtherKeys)
    (*Document.getAsObject())[Key] = Value;
  return writeStored(Folder + "/campaign.json", std::move(Document));
}

bool CampaignEntry::isReduced() const {
  return sys::fs::exists(Stored.pathOf(ReducedMark));
}

Listing CampaignEntry::listing() const {
  Listing Item = Stored.listing();
  Item.Count = Count;
  return Item;
}

Stats Campaign::totals() const {
  Stats Counts;
  for (const Shard &Each : make_second_range(Shards))
    Counts += Each.Counts;
  return Counts;
}

/// How many programs had each signature.
static Counters programsBySignature(const Campaign &State) {
  Counters Counts;
  for (const Shard &Each : make_second_range(State.Shards))
    for (const auto &[Signature, Met] : Each.Signatures)
      Counts[Signature] += Met.Count;
  return Counts;
}

Expected<std::vector<CampaignEntry>>
Campaign::entries(const Twine &Folder) const {
  std::vector<Reproducer> Stored;
  if (sys::fs::exists(Folder + "/findings"))
    if (Error E =
            readReproducers((Folder + "/findings").str()).moveInto(Stored))
      return E;
  Counters Counts = programsBySignature(*this);
  std::vector<CampaignEntry> Entries;
  for (Reproducer &Each : Stored) {
    // A campaign that is killed may have written a folder and not yet its
    // count.
    uint64_t Count = std::max<uint64_t>(Counts[Each.Bug.signature()], 1);
    Entries.push_back({std::move(Each), Count});
  }
  return Entries;
}

std::vector<std::string>
Campaign::lostSignatures(ArrayRef<CampaignEntry> Entries) const {
  Counters Counts = programsBySignature(*this);
  for (const CampaignEntry &Entry : Entries)
    Counts.erase(Entry.Stored.Bug.signature());
  auto Left = make_first_range(Counts);
  return {Left.begin(), Left.end()};
}

std::vector<std::string> Campaign::missingShards() const {
  std::map<uint64_t, std::set<uint64_t>> Present;
  for (const Shard &Each : make_second_range(Shards))
    Present[Each.Total].insert(Each.Index);
  std::vector<std::string> Missing;
  for (const auto &[Count, Indices] : Present)
    for (uint64_t Index = 1; Index <= std::min<uint64_t>(Count, MaxShards);
         ++Index)
      if (!Indices.contains(Index))
        Missing.push_back(formatv("{0}/{1}", Index, Count));
  return Missing;
}

std::string uncomparedPath(const Twine &Folder, StringRef Signature) {
  return (Folder + "/uncompared/" + slugOf(Signature) + ".jsonl").str();
}

Error claimFolder(const Twine &Folder) {
  if (Error E = makeDirectory(Folder))
    return E;
  std::string Lock = (Folder + "/.locfuzz-lock").str();
  for (StringRef Name :
       {"/.locfuzz-lock", "/uncompared", "/corpus", "/findings"})
    if (Error E = refuseLink(Folder + Name))
      return E;
  Expected<std::vector<std::string>> Entries = listDirectory(Folder);
  if (!Entries)
    return Entries.takeError();
  if (!Entries->empty() && !sys::fs::exists(Lock) &&
      errorToBool(Campaign::read(Folder).takeError()))
    return fileError(
        Folder, "holds other files, and no campaign that this version reads");
  // A record lock is not inherited, so it ends exactly when this process does.
  int Descriptor;
  if (std::error_code Failure =
          sys::fs::openFileForWrite(Lock, Descriptor, sys::fs::CD_OpenAlways))
    return createFileError(Lock, Failure);
  if (sys::fs::tryLockFile(Descriptor))
    return fileError(Folder, "is in use by another campaign");
  return Error::success();
}

} // namespace locfuzz
