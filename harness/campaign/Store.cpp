#include "harness/campaign/Store.h"
#include "fuzzers/lower/PrintC.h"
#include "harness/compile/External.h"
#include "harness/fuzz/Minimise.h"
#include "harness/reproduce/Reproducer.h"
#include "harness/triage/Signature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <random>
#include <set>

namespace locfuzz {

static constexpr unsigned MaxSamples = 3;

static std::string samplePath(const Twine &Folder, unsigned Number) {
  return (Folder + "/samples/" + Twine(Number) + ".jsonl").str();
}
static std::string hashOf(StringRef Text) {
  return utohexstr(xxh3_64bits(Text), /*LowerCase=*/true, 16);
}

static Expected<std::string> identityOf(const Configuration &Config) {
  Expected<std::string> Name = compilerVersion(Config);
  for (const std::string &Path : Config.Plugins) {
    if (!Name)
      break;
    Expected<std::string> Bytes = readFile(Path);
    if (!Bytes)
      return Bytes.takeError();
    *Name +=
        (" with " + sys::path::filename(Path) + " " + hashOf(*Bytes)).str();
  }
  return Name;
}

Error Store::open(const Part &Fresh) {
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
    return createFileError(
        Folder,
        createStringError("holds a campaign on " + State.Compiler +
                          ", not on " + *Compiler + "; choose another folder"));

  // A merged folder has its shards' parts, which stay as they are.
  if (State.Parts.size() == 1)
    Own = &State.Parts.begin()->second;
  if (Own && Fresh.Shards &&
      std::tie(Own->Shard, Own->Shards) != std::tie(Fresh.Shard, Fresh.Shards))
    return createFileError(Folder, createStringError("holds another shard"));
  if (!Own) {
    std::random_device Entropy;
    Own = &(State.Parts[utohexstr(uint64_t(Entropy()) << 32 | Entropy(), true,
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

  Expected<Outcome> Found = State.summary(Folder);
  if (!Found)
    return Found.takeError();
  for (const Finding &F : Found->Findings) {
    unsigned &Count = Samples[F.Signature];
    while (sys::fs::exists(samplePath(F.Reproducer, Count + 1)))
      ++Count;
    if (Count && !Known.contains(F.Signature) &&
        !sys::fs::exists(F.Reproducer + ReducedMark))
      Unreduced.push_back(F);
  }
  return readCorpus();
}

/// Drops the inputs that add nothing, as those of merged shards may.
Error Store::readCorpus() {
  Expected<std::vector<std::string>> Paths = listDirectory(Folder + "/corpus");
  if (!Paths)
    return Paths.takeError();
  for (const std::string &Path : *Paths) {
    std::optional<std::string> Text = expectedToOptional(readFile(Path));
    std::vector<uint64_t> Reached = Input::featuresIn(Text.value_or(""));
    size_t Before = Features.size();
    Features.insert_range(Reached);
    if (Features.size() > Before)
      Corpus.push_back(std::move(*Text));
    else if (!Reached.empty())
      (void)sys::fs::remove(Path);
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

Expected<Finding> Store::startFolder(const Finding &F, StringRef Text) const {
  std::string Path = Folder + "/findings/" + slugOf(F.Signature);
  Input In = cantFail(Input::parse(Text));
  if (Error E = replaceFolder(Path, [&](StringRef Draft) -> Error {
        if (Error E = makeDirectory(Draft + "/samples"))
          return E;
        if (Error E = writeFile(samplePath(Draft, 1), Text))
          return E;
        return writeReproducer(Draft, F,
                               asText(Choices.jobFor(In).Program, true),
                               fuzzers::printC(In.Program), /*Thorough=*/false)
            .takeError();
      }))
    return E;
  return readFinding(Path);
}

Expected<std::vector<Finding>> Store::add(const Report &News) {
  Own->Counts += News.Result.Counts;
  Expected<bool> Kept = News.Novel ? addToCorpus(News.Text) : false;
  if (!Kept)
    return Kept.takeError();

  std::vector<Finding> Firsts;
  std::set<StringRef> Counted;
  for (Finding F : News.Result.Findings) {
    auto &[Signature, Met] = *Own->Signatures.try_emplace(F.Signature).first;
    ++Met.ByConfig[F.Config.name()];
    if (!Counted.insert(Signature).second)
      continue;
    if (!Met.Count++)
      Met.FirstCpuSeconds = Own->Timeline.back().CpuSeconds;

    F.Origin = "fuzzer";
    auto [It, First] = Samples.try_emplace(Signature, 1);
    if (First) {
      if (Error E = startFolder(F, News.Text).moveInto(Firsts.emplace_back()))
        return E;
      Known.mark(Firsts.back());
      if (!Firsts.back().Known)
        Unreduced.push_back(Firsts.back());
    } else if (It->second && It->second < MaxSamples &&
               News.Makers[0] == "mutator/generate") {
      // Only fresh programs, as a mutant is often the first sample over again.
      if (Error E =
              writeFile(samplePath(Folder + "/findings/" + slugOf(Signature),
                                   ++It->second),
                        News.Text))
        return E;
    }
  }
  for (const std::string &Maker : News.Makers) {
    ++Own->Applied[Maker];
    Own->Kept[Maker] += *Kept;
    Own->Yielded[Maker] += !Firsts.empty();
  }
  return Firsts;
}

Error Store::reduce(const Finding &F) const {
  std::vector<std::string> Texts;
  while (auto Text = expectedToOptional(
             readFile(samplePath(F.Reproducer, Texts.size() + 1))))
    Texts.push_back(std::move(*Text));
  Expected<Input> In = Input::parse(Texts.empty() ? "" : Texts.front());
  if (!In)
    return createFileError(samplePath(F.Reproducer, 1), In.takeError());
  return replaceFolder(F.Reproducer, [&](StringRef Draft) -> Error {
    if (Error E = minimise(Choices, *In, F, Draft).takeError())
      return E;
    if (Error E = makeDirectory(Draft + "/samples"))
      return E;
    for (auto [I, Text] : enumerate(Texts))
      if (Error E = writeFile(samplePath(Draft, I + 1), Text))
        return E;
    return writeFile(Draft + ReducedMark, "");
  });
}

} // namespace locfuzz
