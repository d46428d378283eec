// Reading and writing whole files, on disk and in memory.
#pragma once

#include "support/LLVM.h"
#include "llvm/Support/JSON.h"

namespace locfuzz {

/// Drops a UTF-8 byte-order mark.
Expected<std::string> readFile(const Twine &Path);
Expected<json::Value> readJSON(const Twine &Path);
/// Replaces the file in one step, so that a reader never sees half of it.
Error writeFile(const Twine &Path, StringRef Contents);
Error writeJSON(const Twine &Path, const json::Value &Value);
Error copyFile(const Twine &From, const Twine &To);
Error makeDirectory(const Twine &Path);
/// The paths of a folder's entries, in order of name.
Expected<std::vector<std::string>> listDirectory(const Twine &Path);

/// The folder of files that are installed with the program.
std::string dataDirectory();

/// Runs \p Work with a new private folder, which is then removed.
Error inTemporaryFolder(function_ref<Error(StringRef)> Work);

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

private:
  int Descriptor;
};

} // namespace locfuzz
