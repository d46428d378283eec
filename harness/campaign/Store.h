// Keeps a running campaign's folder up to date.
#pragma once

#include "harness/campaign/Campaign.h"
#include "harness/campaign/Worker.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>

namespace locfuzz {

class Store {
public:
  Store(std::string Folder, const RecipeSpace &Choices, const KnownBugs &Known)
      : Folder(std::move(Folder)), Choices(Choices), Known(Known) {}

  /// Claims the folder, and reads the campaign in it or starts one.
  Error open(const Shard &Fresh);
  Error save() const { return State.write(Folder); }

  /// Counts a worker's report, and returns the findings that are the first of
  /// their signature. Their folders are on disk by then.
  Expected<std::vector<Reproducer>> add(const WorkerReport &News,
                                        std::vector<std::string> &Remarks);

  /// Reduces one of the Unreduced. To be called in a child.
  Error reduce(const Reproducer &Stored,
               std::vector<std::string> &Remarks) const;

  /// How many signatures have a folder, and how many of those are known.
  std::pair<size_t, size_t> countSignatures() const;

  const std::string Folder;
  Campaign State;
  /// The shard that this run adds to.
  Shard *Own = nullptr;
  std::vector<std::string> Corpus;
  /// New signatures that wait for their reduction.
  std::deque<Reproducer> Unreduced;

private:
  Error readCorpus();
  Expected<bool> addToCorpus(const std::string &Text);
  Expected<Reproducer> startFolder(const Finding &F, StringRef Text,
                                   std::vector<std::string> &Remarks) const;

  const RecipeSpace &Choices;
  const KnownBugs &Known;
  DenseSet<uint64_t> Features;
  /// By signature: its folder, and how many samples that has.
  StringMap<std::pair<std::string, unsigned>> Samples;
};

} // namespace locfuzz
