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

Expected<KnownBugs> KnownBugs::read(StringRef Directory) {
  KnownBugs Known;
  if (Directory.empty())
    return Known;
  // The whole corpus may be named as well as its known bugs.
  std::string Inner = (Directory + "/known").str();
  Expected<std::vector<std::string>> Entries =
      listDirectory(sys::fs::is_directory(Inner) ? Inner : Directory);
  if (!Entries)
    return Entries.takeError();
  for (const std::string &Folder : *Entries) {
    if (!sys::fs::exists(Folder + "/finding.json"))
      continue;
    Expected<Finding> F = readFinding(Folder);
    if (!F)
      return F.takeError();
    // A bug that was fixed and comes back is news.
    if (F->Status != "fixed")
      Known.Folders[F->Signature] = Folder;
  }
  return Known;
}

void KnownBugs::mark(MutableArrayRef<Finding> Findings) const {
  for (Finding &F : Findings)
    F.Known = contains(F.Signature);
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
