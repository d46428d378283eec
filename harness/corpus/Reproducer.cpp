#include "harness/corpus/Reproducer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

Expected<Reproducer> Reproducer::read(const Twine &Folder) {
  Reproducer Stored{Folder.str()};
  std::string Path = Stored.pathOf("finding.json");
  if (Error E = refuseLink(Path))
    return E;
  Expected<json::Value> Document = readStored(Path);
  if (!Document)
    return Document.takeError();
  json::Path::Root Root;
  FieldReader Reader(*Document, Root);
  Reader.optional("checksums", Stored.Checksums);
  if (!Reader.Good || !fromJSON(*Document, Stored.Bug, Root) ||
      !fromJSON(*Document, Stored.Notes, Root))
    return createFileError(Path, Root.getError());
  std::string &File = Stored.Bug.Seen.File;
  File = Stored.pathOf(sys::path::filename(File));

  static const json::Value Own = toJSON(Listing{Stored.Bug});
  for (auto &[Key, Value] : *Document->getAsObject())
    if (!Own.getAsObject()->get(Key) && Key != "format" && Key != "checksums")
      Stored.OtherKeys[Key] = std::move(Value);
  return Stored;
}

Error Reproducer::save() const {
  Listing Item{.What = Bug, .Notes = Notes};
  Item.What.Seen.File = sys::path::filename(Bug.Seen.File);
  FieldWriter Out{std::move(*toJSON(Item).getAsObject())};
  if (Checksums)
    Out.always("checksums", *Checksums);
  for (const auto &[Key, Value] : OtherKeys)
    Out.Object[Key] = Value;
  return writeStored(pathOf("finding.json"), std::move(Out.Object));
}

std::string checksumOf(StringRef Text) {
  std::string Plain = Text.str();
  std::erase(Plain, '\r');
  return hashOf(Plain);
}

bool isReproducer(const Twine &Folder) {
  return sys::fs::exists(Folder + "/finding.json") ||
         sys::fs::is_symlink_file(Folder + "/finding.json");
}

static Error collect(const std::string &Path, unsigned Depth,
                     std::vector<std::string> &Found) {
  if (isReproducer(Path)) {
    Found.push_back(Path);
    return Error::success();
  }
  Expected<std::vector<std::string>> Entries = listDirectory(Path);
  if (!Entries)
    return Entries.takeError();
  for (const std::string &Entry : *Entries) {
    if (!Depth || sys::path::filename(Entry).starts_with(".") ||
        !sys::fs::is_directory(Entry))
      continue;
    if (Error E = refuseLink(Entry))
      return E;
    if (Error E = collect(Entry, Depth - 1, Found))
      return E;
  }
  return Error::success();
}

Expected<std::vector<std::string>>
findReproducers(ArrayRef<std::string> Paths) {
  std::vector<std::string> Found;
  for (const std::string &Path : Paths) {
    SmallString<128> Folder(Path);
    if (is_contained({"test.lit", "finding.json"}, sys::path::filename(Path)))
      sys::path::append(Folder = sys::path::parent_path(Path), ".");
    if (Error E = collect(Folder.str().str(), 3, Found))
      return E;
  }
  return Found;
}

Expected<std::vector<Reproducer>> readReproducers(ArrayRef<std::string> Paths) {
  Expected<std::vector<std::string>> Folders = findReproducers(Paths);
  if (!Folders)
    return Folders.takeError();
  std::vector<Reproducer> All;
  for (const std::string &Folder : *Folders)
    if (Error E = Reproducer::read(Folder).moveInto(All.emplace_back()))
      return E;
  return All;
}

} // namespace locfuzz
