#include "harness/corpus/Accept.h"
#include "harness/corpus/Trust.h"
#include "harness/corpus/Update.h"
#include "harness/finding/Signature.h"
#include "harness/triage/Triage.h"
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
  return programSizeOf(Given) < programSizeOf(Old) && !Old.Notes.isFixed() &&
         !Given.Bug.Seen.Config.needsMoreToolsThan(Old.Bug.Seen.Config);
}

/// Whether a program that has been edited by hand still shows its bug.
static bool stillShows(Reproducer Given) {
  // One that needs a compiler or a plugin cannot be tried, and does not count.
  std::optional<Source> Program = expectedToOptional(admit(Given, {}));
  return Program && findAgain(Given.Bug, std::move(*Program));
}

/// From now on, only a further change to the program of the entry is an edit.
static Error takeAsEntry(const Reproducer &Given, const std::string &Path) {
  if (Error E = copyReproducer(Given, Path, /*WithSamples=*/false))
    return E;
  Expected<Reproducer> Entry = Reproducer::read(Path);
  if (!Entry)
    return Entry.takeError();
  for (const char *Name : {"repro.c", "repro.ll"}) {
    Expected<std::string> Text = readIfPresent(Entry->pathOf(Name));
    if (!Text)
      return Text.takeError();
    if (!Text->empty())
      (*Entry->Checksums)[Name] = checksumOf(*Text);
  }
  return Entry->save();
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
    if (Error E = takeAsEntry(StartsShared ? *Shared : Given, Path))
      return E;
  }

  Reproducer &Entry = Result.Entry;
  if (Error E = Reproducer::read(Path).moveInto(Entry))
    return E;
  // Only --status changes an entry's status.
  BugStatus Status = Entry.Notes.Status;
  bool EntryEdited = false, GivenEdited = false;
  if (Error E = joinErrors(hasEditedProgram(Entry).moveInto(EntryEdited),
                           hasEditedProgram(Given).moveInto(GivenEdited)))
    return E;
  bool Better = !EntryEdited && isBetter(Given, Entry) &&
                (!GivenEdited || stillShows(Given));
  if (Better && Result.Change != Accepted::Added)
    Result.Change = Accepted::Replaced;
  if (Error E = Better ? takeAsEntry(Given, Path) : adoptUsersWork(Given, Path))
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
