#include "harness/campaign/KnownBugs.h"
#include "harness/process/Files.h"
#include "llvm/Support/FileSystem.h"

namespace locfuzz {

Expected<Finding> readFinding(const Twine &Folder) {
  std::string Path = (Folder + "/finding.json").str();
  Expected<json::Value> Value = readJSON(Path);
  if (!Value)
    return Value.takeError();
  const json::Object *Object = Value->getAsObject();
  if (!Object || Object->getInteger("format") != FormatVersion)
    return createFileError(Path,
                           createStringError("is not a finding of format " +
                                             Twine(FormatVersion)));
  Finding F;
  json::Path::Root Root;
  if (!fromJSON(*Value, F, Root))
    return createFileError(Path, Root.getError());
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
