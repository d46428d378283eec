// A campaign folder:
//
//   campaign.json    a Campaign
//   corpus/          inputs that reached something new
//   findings/SLUG/   a reproducer folder for each signature, with a few more
//                    inputs in samples/
//
// Every file is replaced in one step, so the folder opens whenever it is read.
#pragma once

#include "harness/check/Finding.h"

namespace locfuzz {

/// A point on a campaign's curves. All but the memory are running totals.
struct Moment {
  double Seconds = 0, CpuSeconds = 0;
  uint64_t Programs = 0, Binaries = 0, Signatures = 0;
  /// The most that one worker has resident, in bytes.
  uint64_t Memory = 0;
};

/// How often a signature was met.
struct Hits {
  /// Programs in all, and by configuration.
  uint64_t Count = 0;
  Counters ByConfig;
  /// The processor time spent when it was first met.
  double FirstCpuSeconds = 0;
};

/// What one folder's workers did, over all its runs. Merging keeps parts whole.
struct Part {
  /// From 1, or 0 of 0 for a campaign that is not sharded.
  uint64_t Shard = 0, Shards = 0;
  uint64_t Seed = 0, Runs = 0;
  Stats Counts;
  /// In order. The last is the present.
  std::vector<Moment> Timeline;
  std::map<std::string, Hits> Signatures;
  /// By "feature/NAME" or "mutator/NAME": the programs that had it, those that
  /// entered the corpus, and those with a signature new to the campaign.
  Counters Applied, Kept, Yielded;
};

struct Campaign {
  /// The compiler's version, and the plugins' names and hashes.
  std::string Compiler;
  /// By an id that is drawn when a part starts.
  std::map<std::string, Part> Parts;

  static Expected<Campaign> read(const Twine &Folder);
  Error write(const Twine &Folder) const;

  /// The totals, and the finding of each folder in findings/ with its count and
  /// its path. Known bugs are not marked.
  Expected<Outcome> summary(const Twine &Folder) const;
  /// As "3/4".
  std::vector<std::string> missingShards() const;
};

json::Value toJSON(const Campaign &);

/// The file in a finding's folder that says that it has been reduced.
inline constexpr StringLiteral ReducedMark = "/samples/reduced";

/// Keeps other writers out of a campaign folder until this process ends. Makes
/// the folder if need be, and refuses one that holds someone's other files.
Error claimFolder(const Twine &Folder);

/// Builds \p Folder under another name with \p Fill, then puts it in the place
/// of what was there in one step.
Error replaceFolder(const Twine &Folder, function_ref<Error(StringRef)> Fill);

} // namespace locfuzz
