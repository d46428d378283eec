#include "support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <sys/mman.h>
#include <unistd.h>

namespace locfuzz {

Expected<std::string> readFile(const Twine &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front("\xef\xbb\xbf");
  return Text.str();
}

Expected<json::Value> readJSON(const Twine &Path) {
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  Expected<json::Value> Value = json::parse(*Text);
  return Value ? std::move(Value) : createFileError(Path, Value.takeError());
}

Error writeFile(const Twine &Path, StringRef Contents) {
  Expected<sys::fs::TempFile> Temporary =
      sys::fs::TempFile::create(Path + ".%%%%%%.tmp");
  if (!Temporary)
    return createFileError(Path, Temporary.takeError());
  raw_fd_ostream OS(Temporary->FD, /*shouldClose=*/false);
  OS << Contents;
  OS.flush();
  if (std::error_code Failure = OS.error()) {
    OS.clear_error();
    return joinErrors(createFileError(Path, Failure), Temporary->discard());
  }
  return Temporary->keep(Path);
}

Error writeJSON(const Twine &Path, const json::Value &Value) {
  return writeFile(Path, formatv("{0:2}\n", Value).str());
}

Error copyFile(const Twine &From, const Twine &To) {
  Expected<std::string> Text = readFile(From);
  return Text ? writeFile(To, *Text) : Text.takeError();
}

Error makeDirectory(const Twine &Path) {
  std::error_code Failure = sys::fs::create_directories(Path);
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

Error inTemporaryFolder(function_ref<Error(StringRef)> Work) {
  SmallString<128> Folder;
  if (std::error_code Failure =
          sys::fs::createUniqueDirectory("locfuzz", Folder))
    return createFileError(Folder, Failure);
  Error Result = Work(Folder);
  (void)sys::fs::remove_directories(Folder);
  return Result;
}

MemoryFile::MemoryFile(StringRef Contents)
    : Descriptor(memfd_create("locfuzz", 0)) {
  if (Descriptor < 0)
    reportFatalUsageError(errorCodeToError(errnoAsErrorCode()));
  raw_fd_ostream(Descriptor, /*shouldClose=*/false) << Contents;
}

MemoryFile::~MemoryFile() { close(Descriptor); }

std::string MemoryFile::path() const {
  return "/proc/self/fd/" + std::to_string(Descriptor);
}

std::string MemoryFile::read() const { return cantFail(readFile(path())); }

} // namespace locfuzz
