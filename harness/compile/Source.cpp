#include "harness/compile/Source.h"
#include "support/Files.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

Expected<Source> readSource(StringRef Path) {
  constexpr uint64_t MaxSize = 16 << 20;
  sys::fs::file_status Status;
  if (std::error_code Failure = sys::fs::status(Path, Status))
    return createFileError(Path, Failure);
  if (sys::fs::is_directory(Status))
    return fileError(Path, "is a folder; expected a .c, .ll or .bc file");
  std::string Extension = sys::path::extension(Path).lower();
  if (Extension != ".c" && Extension != ".ll" && Extension != ".bc")
    return fileError(Path, "expected a .c, .ll or .bc file");
  if (Status.getSize() > MaxSize)
    return fileError(Path, "is larger than the limit of 16 MiB");
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  if (StringRef(*Text).trim().empty())
    return fileError(Path, "is empty");
  return Source{Path.str(), Extension == ".c" ? Language::C : Language::IR,
                std::move(*Text), /*OnDisk=*/true};
}

Source asText(Source Program, bool KeepUseLists) {
  if (auto Make = std::exchange(Program.Make, nullptr)) {
    LLVMContext Context;
    raw_string_ostream OS(Program.Text);
    Make(Context)->print(OS, nullptr, KeepUseLists);
  }
  return Program;
}

} // namespace locfuzz
