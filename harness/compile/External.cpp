#include "harness/compile/External.h"
#include "harness/compile/Commands.h"
#include "support/Files.h"
#include "support/Undecided.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

Expected<std::string> compilerVersion(StringRef Path) {
  Expected<Completed> Run = runProgram({Path.str(), "--version"}, 30);
  if (!Run)
    return Run.takeError();
  StringRef Line = StringRef(Run->Output).split('\n').first.trim();
  if (Run->Status || !Line.contains("clang"))
    return createStringError(shellQuote(Path) + " is not a clang");
  return Line.str();
}

Expected<std::string> compilerVersion(const Configuration &Config) {
  return Config.Compiler.empty() ? std::string("LLVM " LLVM_VERSION_STRING)
                                 : compilerVersion(Config.Compiler);
}

static Command commandFor(const Configuration &Config, StringRef File,
                          const Command &Extra) {
  // Debian's cross headers, which only Debian's own compilers look for.
  std::string Multiarch = Config.Target->Multiarch.str();
  return joinCommand({{Config.Compiler},
                      clangFlags(Config),
                      clangBackEndFlags(Config),
                      {"-idirafter", "/usr/" + Multiarch + "/include",
                       "-idirafter", "/usr/include/" + Multiarch, "-idirafter",
                       "/usr/include", "-w", "-fno-crash-diagnostics", "-c"},
                      Extra,
                      {"-x", "c", asOperand(File), "-o", "-"}});
}

Error checkSupported(const Configuration &Config) {
  static StringMap<std::string> Lacks;
  auto [It, New] = Lacks.try_emplace(Config.Compiler + " " + Config.name());
  if (New) {
    Configuration Plain{Config.Target, Config.Pipeline, "0"};
    Plain.Compiler = Config.Compiler;
    Expected<Completed> Run = runProgram(commandFor(Plain, "/dev/null", {}), 5);
    if (!Run)
      return Run.takeError();
    StringRef Errors = Run->Errors;
    if (Errors.contains("Unknown command line argument"))
      It->second = "the " + Config.Pipeline + " option";
    else if (Errors.contains("unable to create target") ||
             Errors.contains("unknown target"))
      It->second = ("the target " + Config.Target->Name).str();
  }
  if (It->second.empty())
    return Error::success();
  return undecided(Reason::Skipped,
                   shellQuote(Config.Compiler) + " lacks " + It->second);
}

Expected<Completed> runExternal(const Unit &U, const Configuration &Config,
                                const Command &Extra) {
  if (U.Program.OnDisk)
    return runProgram(commandFor(Config, U.Program.Name, Extra), U.timeout());
  MemoryFile Text(U.Program.Text);
  StringRef Folder = sys::path::parent_path(U.Program.Name);
  return runProgram(
      commandFor(Config, Text.path(),
                 joinCommand({{"-iquote", Folder.empty() ? "." : Folder.str()},
                              Extra})),
      U.timeout());
}

} // namespace locfuzz
