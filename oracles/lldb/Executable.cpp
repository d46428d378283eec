#include "oracles/lldb/Executable.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Path.h"

namespace locfuzz::oracles {

Expected<std::string> externalsOf(const Image &Linked, const Reference &Ref) {
  Expected<std::string> Text = readFile(dataDirectory() + "/externals.c");
  if (!Text)
    return Text;
  auto Define = [&, Id = 0](StringRef Macro, StringRef Name,
                            const Twine &More = "") mutable {
    std::string Literal;
    for (unsigned char C : Name)
      Literal += isAlnum(C) || C == '_'
                     ? std::string(1, C)
                     : std::string{'\\', char('0' + C / 64),
                                   char('0' + C / 8 % 8), char('0' + C % 8)};
    *Text += (Macro + "(external" + Twine(Id++) + ", \"" + Literal + "\"" +
              More + ")\n")
                 .str();
  };
  for (const Image::Stub &Stub : drop_begin(Linked.Stubs))
    if (Stub.StructResultSize &&
        is_contained({ExternalKind::Opaque, ExternalKind::Pure}, Stub.Kind))
      Define("CLEARS", Stub.Name, ", " + Twine(*Stub.StructResultSize));
    else if (Stub.Kind != ExternalKind::Library)
      Define(Stub.Kind == ExternalKind::Exit ||
                     Stub.Kind == ExternalKind::Unsupported
                 ? "STOPS"
                 : "NOTHING",
             Stub.Name);
  for (const ObjectRange &Global : Ref.Globals)
    if (std::optional<uint64_t> Size =
            Ref.Externals.lookup(Global.Name).DataSize)
      Define("DATA", Global.Name, ", " + Twine(*Size));
  return Text;
}

Command linkFlags(const Target &T, StringRef Object, StringRef Externals,
                  StringRef Output) {
  // A stub takes the place of the C library's function of the same name.
  Command Flags{("--target=" + T.DriverTriple).str(),
                "-static",
                "-fuse-ld=lld",
                "-Wl,-z,muldefs",
                Object.str(),
                Externals.str(),
                "-lm",
                "-o",
                Output.str()};
  if (!T.DriverFlag.empty())
    Flags.push_back(T.DriverFlag.str());
  return Flags;
}

static Error
forEachSymbol(StringRef Path,
              function_ref<void(StringRef, uint64_t, bool Global)> Visit) {
  auto File = object::ObjectFile::createObjectFile(Path);
  if (!File)
    return File.takeError();
  for (const object::SymbolRef &Symbol : File->getBinary()->symbols())
    Visit(cantFail(Symbol.getName()), cantFail(Symbol.getAddress()),
          cantFail(Symbol.getFlags()) & object::SymbolRef::SF_Global);
  return Error::success();
}

Expected<StringMap<uint64_t>>
linkExecutable(const Binary &Code, const Reference &Ref, StringRef Path) {
  std::string Object = (Path + ".o").str(), Externals = (Path + ".c").str();
  Expected<std::string> Text = externalsOf(Code.Linked, Ref);
  if (!Text)
    return Text.takeError();
  if (Error E = joinErrors(writeFile(Object, Code.Object),
                           writeFile(Externals, *Text)))
    return E;
  if (Error E = outputOf(joinCommand({{llvmTool("clang")},
                                      linkFlags(*Code.Linked.Machine, Object,
                                                Externals, Path)}),
                         /*Seconds=*/0, sys::path::parent_path(Path))
                    .takeError())
    return E;

  // The C library's local symbols may have the same names. They come after the
  // program's local ones and before all global ones.
  StringMap<bool> IsGlobal{{"locfuzz_stack", true}};
  StringMap<uint64_t> Symbols;
  if (Error E =
          forEachSymbol(Object, [&](StringRef Name, uint64_t, bool Global) {
            IsGlobal[Name] = Global;
          }))
    return E;
  if (Error E = forEachSymbol(
          Path, [&](StringRef Name, uint64_t Address, bool Global) {
            if (auto It = IsGlobal.find(Name);
                It != IsGlobal.end() &&
                (!Symbols.contains(Name) || (Global && It->second)))
              Symbols[Name] = Address;
          }))
    return E;
  return Symbols;
}

} // namespace locfuzz::oracles
