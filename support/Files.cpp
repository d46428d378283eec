#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/xxhash.h"
#include <sys/mman.h>
#include <unistd.h>

namespace locfuzz {

Error fileError(const Twine &Path, const Twine &Problem) {
  return createFileError(Path, createStringError(Problem));
}

Expected<std::string> readBytes(const Twine &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

Expected<std::string> readFile(const Twine &Path) {
  Expected<std::string> Text = readBytes(Path);
  if (Text && Text->starts_with("\xef\xbb\xbf"))
    Text->erase(0, 3);
  return Text;
}

Expected<std::string> readIfPresent(const Twine &Path) {
  if (Error E = refuseLink(Path))
    return E;
  return sys::fs::exists(Path) ? readFile(Path) : std::string();
}

Error refuseLink(const Twine &Path) {
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status, /*follow=*/false) ||
      sys::fs::is_regular_file(Status) || sys::fs::is_directory(Status))
    return Error::success();
  return fileError(Path, "is a symbolic link or a special file, which locfuzz "
                         "does not follow in a stored folder");
}

Error refuseLinksIn(const Twine &Folder) {
  Expected<std::vector<std::string>> Entries = listDirectory(Folder);
  if (!Entries)
    return Entries.takeError();
  for (const std::string &Entry : *Entries) {
    if (Error E = refuseLink(Entry))
      return E;
    if (sys::fs::is_directory(Entry))
      if (Error E = refuseLinksIn(Entry))
        return E;
  }
  return Error::success();
}

/// The new file gets the permissions of the one at \p Like, if there is one.
static Error writeLike(const Twine &Path, StringRef Contents,
                       const Twine &Like) {
  sys::fs::file_status Old;
  unsigned Mode =
      !sys::fs::status(Like, Old, /*follow=*/false) && is_regular_file(Old)
          ? (Old.permissions() & sys::fs::all_all) | sys::fs::owner_write
          : sys::fs::all_read | sys::fs::all_write;
  // LLVM's TempFile would fill in every percent sign of the path.
  std::string Temporary =
      (Path + "." + utohexstr(sys::Process::GetRandomNumber() ^ getpid()) +
       ".tmp")
          .str();
  int Descriptor;
  if (std::error_code Failure = sys::fs::openFileForWrite(
          Temporary, Descriptor, sys::fs::CD_CreateNew, sys::fs::OF_None, Mode))
    return createFileError(Path, Failure);
  sys::RemoveFileOnSignal(Temporary);
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/true);
  OS << Contents;
  OS.close();
  std::error_code Failure = OS.error();
  OS.clear_error();
  Error Result = Failure ? joinErrors(createFileError(Path, Failure),
                                      removeFile(Temporary))
                         : moveFile(Temporary, Path);
  sys::DontRemoveFileOnSignal(Temporary);
  return Result;
}

Error writeFile(const Twine &Path, StringRef Contents) {
  return writeLike(Path, Contents, Path);
}

Error copyFile(const Twine &From, const Twine &To) {
  Expected<std::string> Bytes = readBytes(From);
  return Bytes ? writeLike(To, *Bytes, From) : Bytes.takeError();
}

Error moveFile(const Twine &From, const Twine &To) {
  std::error_code Failure = sys::fs::rename(From, To);
  return Failure ? createFileError(To, Failure) : Error::success();
}

Error removeFile(const Twine &Path) {
  std::error_code Failure = sys::fs::remove(Path);
  return Failure ? createFileError(Path, Failure) : Error::success();
}

std::string absolutePath(StringRef Path) {
  SmallString<128> Result(Path);
  // If the working directory is gone, opening the path says so.
  (void)sys::fs::make_absolute(Result);
  return Result.str().str();
}

std::string hashOf(StringRef Bytes) {
  return utohexstr(xxh3_64bits(Bytes), /*LowerCase=*/true, 16);
}

Error makeDirectory(const Twine &Path) {
  std::error_code Failure = sys::fs::create_directories(
      Path, /*IgnoreExisting=*/true, sys::fs::all_all);
  if (!Failure && !sys::fs::is_directory(Path))
    Failure = std::make_error_code(std::errc::not_a_directory);
  return Failure ? createFileError(Path, Failure) : Error::success();
}

Expected<std::vector<std::string>> listDirectory(const Twine &Path) {
  std::vector<std::string> Entries;
  std::error_code Failure;
  for (sys::fs::directory_iterator It(Path, Failure), End;
       !Failure && It != End; It.increment(Failure))
    Entries.push_back(It->path());
  if (Failure)
    return createFileError(Path, Failure);
  sort(Entries);
  return Entries;
}

std::string dataDirectory() {
  std::string Program = sys::fs::getMainExecutable("", nullptr);
  return (sys::path::parent_path(sys::path::parent_path(Program)) +
          "/share/locfuzz")
      .str();
}

MemoryFile::MemoryFile(StringRef Contents)
    : Descriptor(memfd_create("locfuzz", 0)) {
  if (Descriptor < 0)
    reportFatalUsageError(errorCodeToError(errnoAsErrorCode()));
  replace(Contents);
}

void MemoryFile::replace(StringRef Contents) const {
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/false);
  OS.seek(0);
  OS << Contents;
  OS.flush();
  if (std::error_code Failure =
          sys::fs::resize_file(Descriptor, Contents.size()))
    reportFatalUsageError(errorCodeToError(Failure));
}

MemoryFile::~MemoryFile() { close(Descriptor); }

std::string MemoryFile::path() const {
  return "/proc/self/fd/" + std::to_string(Descriptor);
}

std::string MemoryFile::read() const { return cantFail(readBytes(path())); }

} // namespace locfuzz
