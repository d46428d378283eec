// A campaign folder:
//
//   campaign.json    a Campaign
//   corpus/          inputs that reached something new
//   uncompared/      an input for each finding that the baseline left open
//   findings/SLUG/   a reproducer folder for each signature, with a few more
//                    inputs in samples/
//
// Every file is replaced in one step, so the folder opens whenever it is read.
#pragma once

#include "harness/corpus/Reproducer.h"
#include "harness/finding/Outcome.h"

namespace locfuzz {

/// A point on a campaign's curves. All but the memory are running totals.
struct TimelinePoint {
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

inline constexpr uint64_t MaxShards = 1'000'000;

/// What one machine's workers did, over all its runs. Merging keeps shards
/// whole.
struct Shard {
  /// Number Index of Total, from 1; or 0 of 0 for a campaign on one machine.
  uint64_t Index = 0, Total = 0;
  uint64_t Seed = 0, Runs = 0;
  Stats Counts;
  /// In order. The last is the present.
  std::vector<TimelinePoint> Timeline;
  std::map<std::string, Hits> Signatures;
  /// By "feature/NAME" or "mutator/NAME": the programs that had it, those that
  /// entered the corpus, and those with a signature new to the campaign.
  Counters Applied, Kept, Yielded;
  /// By signature, the findings of which the baseline compiler could not tell.
  Counters Uncompared;
};

/// One signature of a campaign.
struct CampaignEntry {
  Reproducer Stored;
  /// How many programs had it.
  uint64_t Count = 0;

  /// The file that says that the reproducer has been reduced.
  static constexpr StringLiteral ReducedMark = "samples/reduced";
  bool isReduced() const;
  Listing listing() const;
};

struct Campaign {
  /// The compiler's version, and the plugins' names and hashes.
  std::string Compiler;
  /// By an id that is drawn when a shard starts.
  std::map<std::string, Shard> Shards;
  /// What users have added to campaign.json.
  json::Object OtherKeys;

  static Expected<Campaign> read(const Twine &Folder);
  Error write(const Twine &Folder) const;

  Stats totals() const;
  /// One for each folder in findings/.
  Expected<std::vector<CampaignEntry>> entries(const Twine &Folder) const;
  /// The signatures that were met and are not among \p Entries.
  std::vector<std::string>
  lostSignatures(ArrayRef<CampaignEntry> Entries) const;
  /// As "3/4".
  std::vector<std::string> missingShards() const;
};
LOCFUZZ_DECLARE_JSON(Campaign)

/// Where the campaign in \p Folder keeps the input of a finding that the
/// baseline left open.
std::string uncomparedPath(const Twine &Folder, StringRef Signature);

/// Keeps other writers out of a campaign folder until this process ends. Makes
/// the folder if need be, and refuses one that holds someone's other files.
Error claimFolder(const Twine &Folder);

} // namespace locfuzz
