// A reproducer folder: all that a person needs to see one finding.
#pragma once

#include "harness/finding/Listing.h"

namespace locfuzz {

/// The files that locfuzz makes in such a folder, beside finding.json.
inline constexpr StringLiteral ReproducerFiles[] = {
    "repro.c",   "repro.ll",      "externals.c",  "before.ll", "before.mir",
    "pass.diff", "evidence.json", "reproduce.sh", "report.md", "test.lit"};

struct Reproducer {
  std::string Folder;
  /// Its file is a path into the folder.
  Finding Bug;
  KnownBug Notes;
  /// The hash of each file as locfuzz wrote it, by which edits are recognised.
  /// A folder need not have them.
  std::optional<std::map<std::string, std::string>> Checksums;
  /// What users have added to finding.json.
  json::Object OtherKeys;

  std::string pathOf(const Twine &Name) const {
    return (Folder + "/" + Name).str();
  }
  Listing listing() const {
    return {.What = Bug, .Notes = Notes, .Folder = Folder};
  }

  static Expected<Reproducer> read(const Twine &Folder);
  /// Writes finding.json, which names no path outside the folder.
  Error save() const;
};

/// A hash that a change of line endings does not change.
std::string checksumOf(StringRef Text);

bool isReproducer(const Twine &Folder);

/// The reproducer folders that \p Paths are or hold, as a corpus or a campaign
/// does.
Expected<std::vector<std::string>> findReproducers(ArrayRef<std::string> Paths);
Expected<std::vector<Reproducer>> readReproducers(ArrayRef<std::string> Paths);

} // namespace locfuzz
