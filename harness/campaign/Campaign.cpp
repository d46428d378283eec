#include "harness/campaign/Campaign.h"
#include "harness/campaign/KnownBugs.h"
#include "harness/check/Fields.h"
#include "support/Files.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Path.h"
#include <fcntl.h>
#include <set>

namespace locfuzz {

static void fields(auto &Field, Is<Moment> auto &M) {
  Field.always("seconds", M.Seconds);
  Field.always("cpu_seconds", M.CpuSeconds);
  Field.always("programs", M.Programs);
  Field.always("binaries", M.Binaries);
  Field.always("signatures", M.Signatures);
  Field.always("memory", M.Memory);
}
LOCFUZZ_JSON(Moment)

static void fields(auto &Field, Is<Hits> auto &H) {
  Field.always("count", H.Count);
  Field.always("by_config", H.ByConfig);
  Field.always("first_cpu_seconds", H.FirstCpuSeconds);
}
LOCFUZZ_JSON(Hits)

static void fields(auto &Field, Is<Part> auto &P) {
  Field.always("shard", P.Shard);
  Field.always("shards", P.Shards);
  Field.always("seed", P.Seed);
  Field.always("runs", P.Runs);
  Field.always("stats", P.Counts);
  Field.always("timeline", P.Timeline);
  Field.always("signatures", P.Signatures);
  Field.always("applied", P.Applied);
  Field.always("kept", P.Kept);
  Field.always("yielded", P.Yielded);
}
LOCFUZZ_JSON(Part)

static void fields(auto &Field, Is<Campaign> auto &C) {
  Field.always("compiler", C.Compiler);
  Field.always("parts", C.Parts);
}
LOCFUZZ_JSON(Campaign)

Expected<Campaign> Campaign::read(const Twine &Folder) {
  return readStored<Campaign>(Folder + "/campaign.json");
}

Error Campaign::write(const Twine &Folder) const {
  return writeStored(Folder + "/campaign.json", *this);
}

Expected<Outcome> Campaign::summary(const Twine &Folder) const {
  Outcome Result;
  Counters Counts;
  for (const Part &Each : make_second_range(Parts)) {
    Result.Counts += Each.Counts;
    for (const auto &[Signature, Met] : Each.Signatures)
      Counts[Signature] += Met.Count;
  }
  if (!sys::fs::exists(Folder + "/findings"))
    return Result;
  if (Error E =
          findingsIn((Folder + "/findings").str()).moveInto(Result.Findings))
    return E;
  // A folder is written before the count that follows it.
  for (Finding &F : Result.Findings)
    F.Count = std::max<uint64_t>(Counts[F.Signature], 1);
  return Result;
}

std::vector<std::string> Campaign::missingShards() const {
  std::map<uint64_t, std::set<uint64_t>> Present;
  for (const Part &Each : make_second_range(Parts))
    Present[Each.Shards].insert(Each.Shard);
  std::vector<std::string> Missing;
  for (const auto &[Count, Indices] : Present)
    for (uint64_t Index = 1; Index <= Count; ++Index)
      if (!Indices.contains(Index))
        Missing.push_back(formatv("{0}/{1}", Index, Count));
  return Missing;
}

Error claimFolder(const Twine &Folder) {
  if (Error E = makeDirectory(Folder))
    return E;
  std::string Lock = (Folder + "/.locfuzz-lock").str();
  Expected<std::vector<std::string>> Entries = listDirectory(Folder);
  if (!Entries)
    return Entries.takeError();
  if (!Entries->empty() && !sys::fs::exists(Lock) &&
      errorToBool(Campaign::read(Folder).takeError()))
    return createFileError(
        Folder,
        createStringError(
            "holds other files, and no campaign that this version reads"));
  // A record lock is not inherited, so it ends exactly when this process does.
  int Descriptor;
  if (std::error_code Failure =
          sys::fs::openFileForWrite(Lock, Descriptor, sys::fs::CD_OpenAlways))
    return createFileError(Lock, Failure);
  if (sys::fs::tryLockFile(Descriptor))
    return createFileError(Folder,
                           createStringError("is in use by another campaign"));
  return Error::success();
}

Error replaceFolder(const Twine &Folder, function_ref<Error(StringRef)> Fill) {
  std::string Final = Folder.str();
  SmallString<128> Draft(sys::path::parent_path(Final));
  sys::path::append(Draft, "." + sys::path::filename(Final) + ".draft");
  scope_exit Tidy([&] { (void)sys::fs::remove_directories(Draft); });
  (void)sys::fs::remove_directories(Draft);
  if (Error E = makeDirectory(Draft))
    return E;
  if (Error E = Fill(Draft))
    return E;
  if (!sys::fs::exists(Final))
    return errorCodeToError(sys::fs::rename(Draft, Final));
  if (!renameat2(AT_FDCWD, Draft.c_str(), AT_FDCWD, Final.c_str(),
                 RENAME_EXCHANGE))
    return Error::success();
  // NFS cannot exchange, so there the files are replaced one by one.
  Expected<std::vector<std::string>> Files = listDirectory(Draft);
  if (!Files)
    return Files.takeError();
  for (const std::string &File : *Files) {
    std::string To = Final + "/" + sys::path::filename(File).str();
    if (sys::fs::is_directory(To))
      (void)sys::fs::remove_directories(To);
    if (std::error_code Failure = sys::fs::rename(File, To))
      return createFileError(To, Failure);
  }
  return Error::success();
}

} // namespace locfuzz
