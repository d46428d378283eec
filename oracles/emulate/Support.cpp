#include "oracles/emulate/Support.h"
#include "oracles/emulate/Layout.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Object/ELFObjectFile.h"
#include <map>

namespace locfuzz::oracles {

Expected<const SupportRoutines &> supportRoutines(const Target &T) {
  static std::map<StringRef, SupportRoutines> Loaded;
  if (auto It = Loaded.find(T.Multiarch); It != Loaded.end())
    return It->second;

  std::string Path = dataDirectory() + "/support/" + T.Multiarch.str();
  auto File = object::ObjectFile::createObjectFile(Path);
  if (!File)
    return createFileError(Path, File.takeError());
  auto &Object = *cast<object::ELFObjectFileBase>(File->getBinary());

  SupportRoutines Routines;
  for (object::ELFSectionRef Section : Object.sections()) {
    if (!layout::Support.contains(Section.getAddress()) || Section.isBSS())
      continue;
    uint64_t Offset = Section.getAddress() - layout::Support.Start;
    Routines.Memory.resize(
        std::max<size_t>(Routines.Memory.size(), Offset + Section.getSize()));
    copy(cantFail(Section.getContents()), Routines.Memory.begin() + Offset);
  }
  for (object::ELFSymbolRef Symbol : Object.symbols()) {
    bool Thumb = cantFail(Symbol.getFlags()) & object::SymbolRef::SF_Thumb;
    if (Symbol.getELFType() == ELF::STT_FUNC)
      Routines.Symbols[cantFail(Symbol.getName())] =
          cantFail(Symbol.getAddress()) | Thumb;
  }
  return Loaded[T.Multiarch] = std::move(Routines);
}

} // namespace locfuzz::oracles
