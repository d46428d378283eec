#include "harness/campaign/KnownBugs.h"
#include "harness/check/Fields.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

Expected<Finding> readFinding(const Twine &Folder) {
  Expected<Finding> F = readStored<Finding>(Folder + "/finding.json");
  if (F) {
    F->Reproducer = Folder.str();
    F->File = (Folder + "/" + sys::path::filename(F->File)).str();
  }
  return F;
}

static Error collect(const std::string &Path, unsigned Depth,
                     std::vector<std::string> &Found) {
  if (sys::fs::exists(Path + "/finding.json")) {
    Found.push_back(Path);
    return Error::success();
  }
  Expected<std::vector<std::string>> Entries = listDirectory(Path);
  if (!Entries)
    return Entries.takeError();
  for (const std::string &Entry : *Entries)
    if (Depth && !sys::path::filename(Entry).starts_with(".") &&
        sys::fs::is_directory(Entry))
      if (Error E = collect(Entry, Depth - 1, Found))
        return E;
  return Error::success();
}

Expected<std::vector<std::string>> reproducersIn(ArrayRef<std::string> Paths) {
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

Expected<std::vector<Finding>> findingsIn(ArrayRef<std::string> Paths) {
  Expected<std::vector<std::string>> Folders = reproducersIn(Paths);
  if (!Folders)
    return Folders.takeError();
  std::vector<Finding> All;
  for (const std::string &Folder : *Folders)
    if (Error E = readFinding(Folder).moveInto(All.emplace_back()))
      return E;
  return All;
}

Expected<KnownBugs> KnownBugs::read(ArrayRef<std::string> Directories) {
  Expected<std::vector<Finding>> All = findingsIn(Directories);
  if (!All)
    return All.takeError();
  KnownBugs Known;
  // A bug that was fixed and comes back is news.
  for (const Finding &F : *All)
    if (F.Status != "fixed")
      Known.Entries.try_emplace(F.Signature, F);
  return Known;
}

void KnownBugs::mark(MutableArrayRef<Finding> Findings) const {
  for (Finding &F : Findings)
    if (auto It = Entries.find(F.Signature); (F.Known = It != Entries.end()))
      std::tie(F.Cause, F.Upstream, F.Status) =
          std::tie(It->second.Cause, It->second.Upstream, It->second.Status);
}

void keepSignature(std::vector<Finding> &Findings, StringRef Signature) {
  bool Exact = any_of(
      Findings, [&](const Finding &F) { return F.Signature == Signature; });
  erase_if(Findings, [&](const Finding &F) {
    return Exact ? F.Signature != Signature
                 : !StringRef(F.Signature).contains(Signature);
  });
}

} // namespace locfuzz
