#include "harness/corpus/Accept.h"
#include "harness/corpus/Update.h"
#include "harness/finding/Signature.h"
#include "llvm/Support/FileSystem.h"

namespace locfuzz {

Expected<Acceptor> Acceptor::open(std::string Folder, KnownBugs Elsewhere) {
  Acceptor New;
  New.Folder =
      sys::fs::is_directory(Folder + "/known") ? Folder + "/known" : Folder;
  New.Elsewhere = std::move(Elsewhere);
  if (Error E = makeDirectory(New.Folder))
    return E;
  Expected<std::vector<Reproducer>> Old = readReproducers(New.Folder);
  if (!Old)
    return Old.takeError();
  for (const Reproducer &Each : *Old)
    New.Entries.try_emplace(Each.Bug.signature(), Each.Folder);
  return New;
}

/// A reproducer that needs more to run is no better for being smaller, and the
/// test of a fixed bug has been seen to pass as it is.
static bool isBetter(const Reproducer &Given, const Reproducer &Old) {
  const Configuration &New = Given.Bug.Seen.Config, &Own = Old.Bug.Seen.Config;
  return programSizeOf(Given) < programSizeOf(Old) && !Old.Notes.isFixed() &&
         (New.CC.empty() || !Own.CC.empty()) &&
         New.Plugins.size() <= Own.Plugins.size();
}

static KnownBug withAnnotations(KnownBug Notes, const Annotations &Said,
                                bool Overwrite) {
  KnownBug New{Said.Cause.value_or(Notes.Cause),
               Said.Upstream.value_or(Notes.Upstream),
               Said.Origin.value_or(Notes.Origin),
               Said.Versions.value_or(Notes.Versions),
               Said.Status.value_or(Notes.Status)};
  if (Overwrite)
    return New;
  Notes.fillFrom(New);
  return Notes;
}

Expected<Accepted> Acceptor::accept(const Reproducer &Given,
                                    const Annotations &Said, bool Overwrite) {
  const std::string &Signature = Given.Bug.signature();
  const Reproducer *Shared = Elsewhere.find(Signature);
  std::string Path = Entries.lookup(Signature);
  if (Path.empty() && Said.empty() && Elsewhere.contains(Signature))
    return Accepted{Accepted::AlreadyKnown, *Shared};

  Accepted Result{Path.empty() ? Accepted::Added : Accepted::AlreadyKnown};
  if (Path.empty()) {
    Path = Entries[Signature] = Folder + "/" + slugOf(Signature);
    if (sys::fs::exists(Path))
      return fileError(Path, "is in the way");
    bool StartsShared = Shared && !Shared->Notes.isFixed();
    if (Error E = copyReproducer(StartsShared ? *Shared : Given, Path,
                                 /*WithSamples=*/false))
      return E;
  }

  Reproducer &Entry = Result.Entry;
  if (Error E = Reproducer::read(Path).moveInto(Entry))
    return E;
  // Only --status changes an entry's status.
  BugStatus Status = Entry.Notes.Status;
  Expected<bool> Edited = hasEditedProgram(Entry);
  if (!Edited)
    return Edited.takeError();
  bool Better = !*Edited && isBetter(Given, Entry);
  if (Better && Result.Change != Accepted::Added)
    Result.Change = Accepted::Replaced;
  if (Error E = Better ? copyReproducer(Given, Path, /*WithSamples=*/false)
                       : adoptUsersWork(Given, Path))
    return E;
  if (Error E = Reproducer::read(Path).moveInto(Entry))
    return E;

  KnownBug Old = Entry.Notes;
  Old.Status = Status;
  // A campaign gives each finding an origin, which is no note of the user's.
  if (Result.Change == Accepted::Added && Said.Origin)
    Old.Origin.clear();
  KnownBug Notes = withAnnotations(Old, Said, Overwrite);
  if (Notes != withAnnotations(Old, Said, /*Overwrite=*/true))
    Remarks.push_back(Path + " keeps the notes that it has; to change them, "
                             "accept that folder alone");
  else if (Notes.isFixed() && !Said.Status && !Given.Notes.isFixed())
    Remarks.push_back(Path +
                      " stays marked as fixed; --status open reopens it");
  if (Error E = annotate(Entry, Notes))
    return E;
  return Result;
}

} // namespace locfuzz
