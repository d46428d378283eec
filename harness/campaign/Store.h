// Keeps a running campaign's folder up to date.
#pragma once

#include "harness/campaign/Campaign.h"
#include "harness/campaign/Worker.h"
#include <deque>

namespace locfuzz {

class Store {
public:
  Store(std::string Folder, const Space &Choices, const KnownBugs &Known)
      : Folder(std::move(Folder)), Choices(Choices), Known(Known) {}

  /// Claims the folder, and reads the campaign in it or starts one.
  Error open(const Part &Fresh);
  Error save() const { return State.write(Folder); }

  /// Counts a worker's report, and returns the findings that are the first of
  /// their signature. Their folders are on disk by then.
  Expected<std::vector<Finding>> add(const Report &News);

  /// Reduces the finding of one of the Unreduced. To be called in a child.
  Error reduce(const Finding &F) const;

  const std::string Folder;
  Campaign State;
  /// The part that this run adds to.
  Part *Own = nullptr;
  std::vector<std::string> Corpus;
  /// New signatures that wait for their reduction.
  std::deque<Finding> Unreduced;
  /// By signature, how many samples its folder has.
  StringMap<unsigned> Samples;

private:
  Error readCorpus();
  Expected<bool> addToCorpus(const std::string &Text);
  Expected<Finding> startFolder(const Finding &F, StringRef Text) const;

  const Space &Choices;
  const KnownBugs &Known;
  DenseSet<uint64_t> Features;
};

} // namespace locfuzz
