#include "harness/compile/Configuration.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

Expected<Source> readSource(StringRef Path) {
  constexpr uint64_t MaxSize = 16 << 20;
  auto Refuse = [&](const Twine &Why) {
    return createFileError(Path, createStringError(Why));
  };
  sys::fs::file_status Status;
  if (std::error_code Failure = sys::fs::status(Path, Status))
    return createFileError(Path, Failure);
  if (sys::fs::is_directory(Status))
    return Refuse("is a folder; expected a .c, .ll or .bc file");
  std::string Extension = sys::path::extension(Path).lower();
  if (Extension != ".c" && Extension != ".ll" && Extension != ".bc")
    return Refuse("expected a .c, .ll or .bc file");
  if (Status.getSize() > MaxSize)
    return Refuse("is larger than the limit of 16 MiB");
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  if (StringRef(*Text).trim().empty())
    return Refuse("is empty");
  return Source{Path.str(), Extension == ".c" ? Source::C : Source::IR,
                std::move(*Text), true};
}

std::string Configuration::describe() const {
  return name() + " " +
         (Passes ? shellQuote("--passes=" + *Passes) + " " : "") + "-O" +
         Level + (LlcFlags.empty() ? "" : " " + shellLine(LlcFlags));
}

Command Configuration::options() const {
  Command Words{"--target", Target->Name.str(), "--pipeline", Pipeline,
                "-O" + Level};
  auto Add = [&](StringRef Option, const Command &Values) {
    for (const std::string &Value : Values)
      Words.push_back((Option + "=" + Value).str());
  };
  if (Passes)
    Add("--passes", {*Passes});
  if (!CFlags.empty())
    Add("--cflags", {shellLine(CFlags)});
  if (!LlcFlags.empty())
    Add("--llc-flags", {shellLine(LlcFlags)});
  if (!Compiler.empty())
    Add("--cc", {Compiler});
  Add("--load-pass-plugin", Plugins);
  Add("--entry", Entries);
  Add("--args", Arguments);
  if (Debugify)
    Words.push_back("--debugify");
  if (Timeout)
    Add("--timeout", {std::to_string(Timeout)});
  return Words;
}

Command Configuration::llvmFlags() const {
  Command Flags;
  for (size_t I = 0; I + 1 < CFlags.size(); ++I)
    if (CFlags[I] == "-mllvm")
      Flags.push_back(CFlags[++I]);
  return Flags;
}

json::Value toJSON(const Configuration &C) {
  return json::Object{{"target", C.Target->Name}, {"pipeline", C.Pipeline},
                      {"level", C.Level},         {"passes", C.Passes},
                      {"cflags", C.CFlags},       {"llc_flags", C.LlcFlags},
                      {"cc", C.Compiler},         {"plugins", C.Plugins},
                      {"debugify", C.Debugify},   {"entries", C.Entries},
                      {"args", C.Arguments},      {"timeout", C.Timeout}};
}

bool fromJSON(const json::Value &Value, Configuration &C, json::Path Path) {
  json::ObjectMapper Map(Value, Path);
  std::string Target;
  if (!Map || !Map.map("target", Target))
    return false;
  C.Target = oracles::findTarget(Target);
  if (!C.Target)
    Path.field("target").report("unknown target");
  return C.Target && Map.map("pipeline", C.Pipeline) &&
         Map.map("level", C.Level) && Map.map("passes", C.Passes) &&
         Map.mapOptional("cflags", C.CFlags) &&
         Map.mapOptional("llc_flags", C.LlcFlags) &&
         Map.mapOptional("cc", C.Compiler) &&
         Map.mapOptional("plugins", C.Plugins) &&
         Map.mapOptional("debugify", C.Debugify) &&
         Map.mapOptional("entries", C.Entries) &&
         Map.mapOptional("args", C.Arguments) &&
         Map.mapOptional("timeout", C.Timeout);
}

} // namespace locfuzz
