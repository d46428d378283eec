// Reading and writing whole files, on disk and in memory.
#pragma once

#include "support/LLVM.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace locfuzz {

/// "'PATH': PROBLEM"
Error fileError(const Twine &Path, const Twine &Problem);

Expected<std::string> readBytes(const Twine &Path);
/// Reads text, and drops a UTF-8 byte-order mark.
Expected<std::string> readFile(const Twine &Path);
/// Reads a file of a stored folder. A missing one is empty, and a link fails.
Expected<std::string> readIfPresent(const Twine &Path);

/// Fails if \p Path is there, and is neither a plain file nor a folder. A link
/// in a folder from someone else could lead to any of the user's files.
Error refuseLink(const Twine &Path);
/// The same for everything under \p Folder.
Error refuseLinksIn(const Twine &Folder);

/// Replaces the file in one step, so that a reader never sees half of it.
Error writeFile(const Twine &Path, StringRef Contents);
Error copyFile(const Twine &From, const Twine &To);
Error moveFile(const Twine &From, const Twine &To);
Error removeFile(const Twine &Path);
/// Makes the folder and its parents, with the permissions that the umask
/// leaves.
Error makeDirectory(const Twine &Path);
/// The paths of a folder's entries, in order of name.
Expected<std::vector<std::string>> listDirectory(const Twine &Path);

std::string absolutePath(StringRef Path);
/// Sixteen hexadecimal digits.
std::string hashOf(StringRef Bytes);

/// The folder of files that are installed with the program.
std::string dataDirectory();

/// A file that lives in memory and is inherited by child processes. Nothing is
/// left behind, however the process ends.
class MemoryFile {
public:
  explicit MemoryFile(StringRef Contents = "");
  MemoryFile(const MemoryFile &) = delete;
  ~MemoryFile();

  int descriptor() const { return Descriptor; }
  std::string path() const;
  std::string read() const;
  void replace(StringRef Contents) const;

private:
  int Descriptor;
};

} // namespace locfuzz
