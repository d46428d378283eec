#include "harness/corpus/Update.h"
#include "harness/corpus/Draft.h"
#include "harness/corpus/Scripts.h"
#include "support/TemporaryFolder.h"
#include "support/Text.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

static constexpr StringLiteral SampleFiles[] = {
    "samples/1.jsonl", "samples/2.jsonl", "samples/3.jsonl", "samples/reduced"};

/// Leaves out the files that are missing.
static Expected<FolderTexts> textsOf(const Reproducer &Stored) {
  FolderTexts Texts;
  for (StringRef Name : ReproducerFiles) {
    Expected<std::string> Text = readIfPresent(Stored.pathOf(Name));
    if (!Text)
      return Text.takeError();
    if (!Text->empty())
      Texts[Name.str()] = std::move(*Text);
  }
  return Texts;
}

/// Gives checksums to a folder that has none. Its report and its test are made
/// again to compare. The report quotes some files, and the rest were written or
/// copied along with finding.json.
static void deduceChecksums(Reproducer &Stored, const FolderTexts &Texts) {
  if (Stored.Checksums)
    return;
  auto TimeOf = [&](StringRef Name) {
    sys::fs::file_status Status;
    return sys::fs::status(Stored.pathOf(Name), Status)
               ? sys::TimePoint<>()
               : Status.getLastModificationTime();
  };
  StringRef Report =
      Texts.contains("report.md") ? StringRef(Texts.at("report.md")) : "";
  auto IsAsWritten = [&](StringRef Name, StringRef Text) {
    if (is_contained({"repro.c", "pass.diff", "reproduce.sh"}, Name) &&
        !Report.empty())
      return Report.contains(
          fenced(Name == "reproduce.sh" ? commandsOf(Text) : Text).substr(3));
    return TimeOf(Name) <= TimeOf("finding.json") + std::chrono::seconds(1);
  };
  auto &Sums = Stored.Checksums.emplace();
  for (const auto &[Name, Text] : Texts)
    if (Name == "report.md")
      Sums[Name] = checksumOf(draftReport(
          Stored.Bug,
          Report.split("\nversion:").second.split('\n').first.trim(), Texts));
    else if (Name == "test.lit")
      Sums[Name] = checksumOf(litTestFor(Stored.Bug, Stored.Notes.Status));
    else if (IsAsWritten(Name, Text))
      Sums[Name] = checksumOf(Text);
}

/// The files of ReproducerFiles that are not as locfuzz wrote them.
static Expected<FolderTexts> editsIn(Reproducer &Stored) {
  Expected<FolderTexts> Texts = textsOf(Stored);
  if (!Texts)
    return Texts;
  deduceChecksums(Stored, *Texts);
  std::erase_if(*Texts, [&](const auto &File) {
    auto Sum = Stored.Checksums->find(File.first);
    return Sum != Stored.Checksums->end() &&
           Sum->second == checksumOf(File.second);
  });
  return Texts;
}

/// Copies \p From to \p To. If another file is there, the copy goes beside it.
static Error copyBeside(const Twine &From, const Twine &To) {
  std::string New, Old;
  if (Error E = readBytes(From).moveInto(New))
    return E;
  if (sys::fs::is_regular_file(To) && !sys::fs::is_symlink_file(To))
    if (Error E = readBytes(To).moveInto(Old); E || Old == New)
      return E;
  bool Taken = sys::fs::exists(To) || sys::fs::is_symlink_file(To);
  return copyFile(From,
                  To + (Taken ? ".other-" + hashOf(New).substr(0, 6) : ""));
}

/// Keeps the file at \p Path under a second name, as it is about to be
/// replaced.
static Error setAside(const std::string &Path) {
  Expected<std::string> Bytes = readBytes(Path);
  if (!Bytes)
    return Bytes.takeError();
  return moveFile(Path, Path + ".other-" + hashOf(*Bytes).substr(0, 6));
}

/// Moves the file \p Name of \p From over that of \p To, or removes that if
/// there is none to move.
static Error takeOver(const Reproducer &From, const Reproducer &To,
                      StringRef Name) {
  return sys::fs::exists(From.pathOf(Name))
             ? moveFile(From.pathOf(Name), To.pathOf(Name))
             : removeFile(To.pathOf(Name));
}

static void adoptKeys(const Reproducer &From, Reproducer &To) {
  To.Notes.fillFrom(From.Notes);
  for (const auto &[Key, Value] : From.OtherKeys)
    To.OtherKeys.try_emplace(Key, Value);
}

/// Whether \p From has a note or a key that \p To has with another value.
static bool contradicts(const Reproducer &From, const Reproducer &To) {
  KnownBug Theirs = From.Notes, Ours = To.Notes;
  Theirs.fillFrom(To.Notes);
  Ours.fillFrom(From.Notes);
  Theirs.Origin = Ours.Origin;
  return Theirs != Ours || any_of(From.OtherKeys, [&](const auto &Entry) {
           const json::Value *Own = To.OtherKeys.get(Entry.first);
           return Own && *Own != Entry.second;
         });
}

/// Each file is replaced in one step, and finding.json last.
static Error install(const Reproducer &New, const std::string &Folder) {
  // In a folder that has lost its finding.json, everything counts as an edit.
  Reproducer Old{Folder};
  Old.Checksums.emplace();
  if (Error E = isReproducer(Folder) ? Reproducer::read(Folder).moveInto(Old)
                                     : Error::success())
    return E;
  Expected<FolderTexts> Edits = editsIn(Old);
  if (!Edits)
    return Edits.takeError();

  for (StringRef Name : ReproducerFiles) {
    bool Edited = Edits->contains(Name.str());
    if (Edited && (Name == "report.md" || Name == "test.lit")) {
      if (Error E = sys::fs::exists(New.pathOf(Name))
                        ? copyBeside(New.pathOf(Name), Old.pathOf(Name))
                        : Error::success())
        return E;
      continue;
    }
    if (Error E = Edited ? setAside(Old.pathOf(Name)) : Error::success())
      return E;
    if (Error E = takeOver(New, Old, Name))
      return E;
  }
  if (sys::fs::exists(New.pathOf("samples"))) {
    if (Error E = joinErrors(refuseLink(Old.pathOf("samples")),
                             makeDirectory(Old.pathOf("samples"))))
      return E;
    for (StringRef Name : SampleFiles)
      if (Error E = takeOver(New, Old, Name))
        return E;
  }

  Old.Bug = New.Bug;
  Old.Checksums = New.Checksums;
  adoptKeys(New, Old);
  // The new test was made for the new folder's status.
  return annotate(Old, Old.Notes);
}

Error replaceReproducer(const Twine &Folder,
                        function_ref<Error(StringRef)> Fill) {
  std::string Final = Folder.str();
  StringRef Parent = sys::path::parent_path(Final);
  if (Error E =
          joinErrors(refuseLink(Final), makeDirectory(absolutePath(Parent))))
    return E;
  // The draft is on the same file system, so that its files can be moved.
  return inTemporaryFolder(
      [&](StringRef Scratch) -> Error {
        std::string Draft = (Scratch + "/new").str();
        if (Error E = makeDirectory(Draft))
          return E;
        if (Error E = Fill(Draft))
          return E;
        if (!sys::fs::exists(Final))
          return moveFile(Draft, Final);
        Expected<Reproducer> New = Reproducer::read(Draft);
        return New ? install(*New, Final) : New.takeError();
      },
      absolutePath(Parent) + "/.draft");
}

Error copyReproducer(const Reproducer &From, const Twine &Folder,
                     bool WithSamples) {
  Reproducer Copy = From;
  if (Error E =
          joinErrors(refuseLinksIn(From.Folder), editsIn(Copy).takeError()))
    return E;
  if (Error E = replaceReproducer(Folder, [&](StringRef Draft) -> Error {
        Copy.Folder = Draft;
        SmallVector<StringRef> Names(std::begin(ReproducerFiles),
                                     std::end(ReproducerFiles));
        // A test is a script, so it is made anew and never taken from another
        // folder.
        erase(Names, "test.lit");
        Names.push_back(sys::path::filename(From.Bug.Seen.File));
        if (WithSamples && sys::fs::exists(From.pathOf("samples"))) {
          append_range(Names, SampleFiles);
          if (Error E = makeDirectory(Copy.pathOf("samples")))
            return E;
        }
        for (StringRef Name : Names)
          if (sys::fs::exists(From.pathOf(Name)))
            if (Error E = copyFile(From.pathOf(Name), Copy.pathOf(Name)))
              return E;
        return annotate(Copy, Copy.Notes);
      }))
    return E;
  return adoptUsersWork(From, Folder);
}

/// Copies all under \p Within, a folder of \p From, that locfuzz did not make.
static Error copyAdditions(const Reproducer &From, const Reproducer &To,
                           const std::string &Within) {
  Expected<std::vector<std::string>> Entries =
      listDirectory(From.pathOf(Within));
  if (!Entries)
    return Entries.takeError();
  for (const std::string &Entry : *Entries) {
    std::string Name = Within + sys::path::filename(Entry).str();
    if (Name == "finding.json" || is_contained(ReproducerFiles, Name) ||
        is_contained(SampleFiles, Name))
      continue;
    if (Error E = sys::fs::is_directory(Entry)
                      ? refuseLink(To.pathOf(Name))
                      : makeDirectory(To.pathOf(Within)))
      return E;
    if (Error E = sys::fs::is_directory(Entry)
                      ? copyAdditions(From, To, Name + "/")
                      : copyBeside(Entry, To.pathOf(Name)))
      return E;
  }
  return Error::success();
}

Error adoptUsersWork(const Reproducer &From, const Twine &Folder) {
  if (sys::fs::equivalent(From.Folder, Folder))
    return Error::success();
  if (Error E = refuseLinksIn(From.Folder))
    return E;
  Expected<Reproducer> To = Reproducer::read(Folder);
  if (!To)
    return To.takeError();
  Reproducer Source = From;
  FolderTexts Theirs, Ours;
  if (Error E = joinErrors(editsIn(Source).moveInto(Theirs),
                           editsIn(*To).moveInto(Ours)))
    return E;
  for (const std::string &Name : make_first_range(Theirs)) {
    // A report that someone has worked on is worth more than a draft.
    bool Replaces = Name == "report.md" && !Ours.contains(Name);
    if (Error E = (Replaces ? copyFile : copyBeside)(From.pathOf(Name),
                                                     To->pathOf(Name)))
      return E;
  }
  if (Error E = copyAdditions(From, *To, ""))
    return E;
  if (Error E = contradicts(From, *To) ? copyBeside(From.pathOf("finding.json"),
                                                    To->pathOf("finding.json"))
                                       : Error::success())
    return E;
  KnownBug Notes = To->Notes;
  adoptKeys(From, *To);
  return annotate(*To, std::exchange(To->Notes, Notes));
}

Error annotate(Reproducer &Stored, const KnownBug &Notes) {
  Expected<FolderTexts> Edits = editsIn(Stored);
  if (!Edits)
    return Edits.takeError();
  Stored.Notes = Notes;
  // From now on it is today's compiler that must not have the bug.
  if (Notes.isFixed())
    Stored.Bug.Seen.Config.CC.clear();
  if (!Edits->contains("test.lit")) {
    std::string Test = litTestFor(Stored.Bug, Notes.Status);
    (*Stored.Checksums)["test.lit"] = checksumOf(Test);
    if (Error E = writeFile(Stored.pathOf("test.lit"), Test))
      return E;
  }
  return Stored.save();
}

Expected<bool> hasEditedProgram(Reproducer Stored) {
  Expected<FolderTexts> Edits = editsIn(Stored);
  if (!Edits)
    return Edits.takeError();
  return Edits->contains("repro.c") || Edits->contains("repro.ll");
}

uint64_t programSizeOf(const Reproducer &Stored) {
  uint64_t Size = -1;
  for (StringRef Name : {"repro.ll", "repro.c"})
    if (uint64_t Own; !sys::fs::file_size(Stored.pathOf(Name), Own))
      Size = Own;
  return Size;
}

} // namespace locfuzz
