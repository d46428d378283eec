#include "harness/compile/Compiler.h"
#include "llvm/ADT/StringMap.h"

namespace locfuzz {

const Compiler &Compiler::named(StringRef Path) {
  static StringMap<std::unique_ptr<Compiler>> All;
  std::unique_ptr<Compiler> &Found = All[Path];
  if (!Found)
    Found = Path.empty() ? createLinked() : createExternal(Path);
  return *Found;
}

Configuration withCompiler(Configuration Config, StringRef Path) {
  Config.CC = Path;
  // If something else is amiss, the check that follows meets it again.
  if (errorToBool(Compiler::named(Path).checkSupported(Config)))
    Config.Locations = Pipeline::Default;
  return Config;
}

} // namespace locfuzz
