#include "harness/campaign/Store.h"
#include "fuzzers/lower/PrintC.h"
#include "harness/campaign/Minimise.h"
#include "harness/compile/Compiler.h"
#include "harness/corpus/Update.h"
#include "harness/corpus/Write.h"
#include "harness/finding/Signature.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <random>

namespace locfuzz {

static constexpr unsigned MaxSamples = 3;

static std::string samplePath(const Twine &Folder, unsigned Number) {
  return (Folder + "/samples/" + Twine(Number) + ".jsonl").str();
}

static Expected<std::string> identityOf(const Configuration &Config) {
  Expected<std::string> Name = Compiler::of(Config).version();
  for (const std::string &Path : Config.Plugins) {
    if (!Name)
      break;
    Expected<std::string> Bytes = readBytes(Path);
    if (!Bytes)
      return Bytes.takeError();
    *Name +=
        (" with " + sys::path::filename(Path) + " " + hashOf(*Bytes)).str();
  }
  return Name;
}

Error Store::open(const Shard &Fresh) {
  Expected<std::string> Compiler = identityOf(Choices.Config);
  if (!Compiler)
    return Compiler.takeError();
  if (Error E = claimFolder(Folder))
    return E;
  State.Compiler = *Compiler;
  if (sys::fs::exists(Folder + "/campaign.json"))
    if (Error E = Campaign::read(Folder).moveInto(State))
      return E;
  if (State.Compiler != *Compiler)
    return fileError(Folder, "holds a campaign on " + State.Compiler +
                                 ", not on " + *Compiler +
                                 "; choose another folder");

  // A merged folder has several shards, which stay as they are.
  if (State.Shards.size() == 1)
    Own = &State.Shards.begin()->second;
  if (Own && Fresh.Total &&
      std::tie(Own->Index, Own->Total) != std::tie(Fresh.Index, Fresh.Total))
    return fileError(Folder, "holds another shard");
  if (!Own) {
    std::random_device Entropy;
    Own = &(State.Shards[utohexstr(uint64_t(Entropy()) << 32 | Entropy(), true,
                                   16)] = Fresh);
  }
  Own->Seed = Fresh.Seed;
  ++Own->Runs;
  if (Own->Timeline.empty())
    Own->Timeline.emplace_back();
  if (Error E = save())
    return E;
  for (StringRef Name : {"/corpus", "/findings"})
    if (Error E = makeDirectory(Folder + Name))
      return E;

  Expected<std::vector<CampaignEntry>> Entries = State.entries(Folder);
  if (!Entries)
    return Entries.takeError();
  for (const CampaignEntry &Entry : *Entries) {
    const Reproducer &Stored = Entry.Stored;
    if (Error E = refuseLink(Stored.pathOf("samples")))
      return E;
    unsigned Count = 0;
    while (sys::fs::exists(samplePath(Stored.Folder, Count + 1)))
      ++Count;
    Samples[Stored.Bug.signature()] = {Stored.Folder, Count};
    if (Count && !Known.contains(Stored.Bug.signature()) && !Entry.isReduced())
      Unreduced.push_back(Stored);
  }
  return readCorpus();
}

/// Drops the inputs that add nothing, as those of merged shards may.
Error Store::readCorpus() {
  Expected<std::vector<std::string>> Paths = listDirectory(Folder + "/corpus");
  if (!Paths)
    return Paths.takeError();
  for (const std::string &Path : *Paths) {
    if (sys::fs::is_directory(Path))
      continue;
    Expected<std::string> Text = readIfPresent(Path);
    if (!Text)
      return Text.takeError();
    std::vector<uint64_t> Reached = Input::featuresIn(*Text);
    size_t Before = Features.size();
    Features.insert_range(Reached);
    if (Features.size() > Before)
      Corpus.push_back(std::move(*Text));
    else if (!Reached.empty())
      if (Error E = removeFile(Path))
        return E;
  }
  return Error::success();
}

Expected<bool> Store::addToCorpus(const std::string &Text) {
  size_t Before = Features.size();
  Features.insert_range(Input::featuresIn(Text));
  if (Features.size() == Before)
    return false;
  Corpus.push_back(Text);
  if (Error E = writeFile(Folder + "/corpus/" + hashOf(Text) + ".jsonl", Text))
    return E;
  return true;
}

std::pair<size_t, size_t> Store::countSignatures() const {
  return {Samples.size(), count_if(Samples.keys(), [&](StringRef Signature) {
            return Known.contains(Signature);
          })};
}

Expected<Reproducer>
Store::startFolder(const Finding &F, StringRef Text,
                   std::vector<std::string> &Remarks) const {
  std::string Path = Folder + "/findings/" + slugOf(F.signature());
  Input In = cantFail(Input::parse(Text));
  if (Error E = replaceReproducer(Path, [&](StringRef Draft) -> Error {
        if (Error E = makeDirectory(Draft + "/samples"))
          return E;
        if (Error E = writeFile(samplePath(Draft, 1), Text))
          return E;
        return writeReproducer(
            Draft,
            {asText(Choices.jobFor(In).Program, /*KeepUseLists=*/true), F},
            {.C = fuzzers::printC(In.Program), .Notes = {.Origin = "fuzzer"}},
            Remarks);
      }))
    return E;
  return Reproducer::read(Path);
}

Expected<std::vector<Reproducer>>
Store::add(const WorkerReport &News, std::vector<std::string> &Remarks) {
  Own->Counts += News.Result.Counts;
  Expected<bool> Kept = News.Novel ? addToCorpus(News.Text) : false;
  if (!Kept)
    return Kept.takeError();

  for (const Finding &F : News.Result.Uncompared)
    if (!Own->Uncompared[F.signature()]++)
      if (Error E = joinErrors(
              makeDirectory(Folder + "/uncompared"),
              writeFile(uncomparedPath(Folder, F.signature()), News.Text)))
        return E;

  std::vector<Reproducer> Firsts;
  std::set<StringRef> Counted;
  for (const Finding &F : News.Result.Findings) {
    auto &[Signature, Met] = *Own->Signatures.try_emplace(F.signature()).first;
    ++Met.ByConfig[F.Seen.Config.name()];
    if (!Counted.insert(Signature).second)
      continue;
    if (!Met.Count++)
      Met.FirstCpuSeconds = Own->Timeline.back().CpuSeconds;

    auto [It, First] = Samples.try_emplace(Signature);
    auto &[Path, Count] = It->second;
    if (First) {
      if (Error E = startFolder(F, News.Text, Remarks)
                        .moveInto(Firsts.emplace_back()))
        return E;
      It->second = {Firsts.back().Folder, 1};
      if (!Known.contains(Signature))
        Unreduced.push_back(Firsts.back());
    } else if (Count && Count < MaxSamples &&
               News.Origins[0] == "mutator/generate") {
      // Only fresh programs, as a mutant is often the first sample over again.
      if (Error E = writeFile(samplePath(Path, ++Count), News.Text))
        return E;
    }
  }
  for (const std::string &Origin : News.Origins) {
    ++Own->Applied[Origin];
    Own->Kept[Origin] += *Kept;
    Own->Yielded[Origin] += !Firsts.empty();
  }
  return Firsts;
}

Error Store::reduce(const Reproducer &Stored,
                    std::vector<std::string> &Remarks) const {
  std::string Sample = samplePath(Stored.Folder, 1);
  Expected<std::string> Text = readIfPresent(Sample);
  if (!Text)
    return Text.takeError();
  Expected<Input> In = Input::parse(*Text);
  if (!In)
    return createFileError(Sample, In.takeError());
  if (Error E = replaceReproducer(Stored.Folder, [&](StringRef Draft) {
        return minimise(Choices, *In, Stored.Bug, Draft, Remarks);
      }))
    return E;
  return writeFile(Stored.pathOf(CampaignEntry::ReducedMark), "");
}

} // namespace locfuzz
