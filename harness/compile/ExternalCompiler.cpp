// An external clang, of any version from 4 on.
#include "harness/compile/Commands.h"
#include "harness/compile/Compiler.h"
#include "harness/compile/ExternalOutput.h"
#include "support/Undecided.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/Path.h"

namespace locfuzz {
namespace {

/// Prints the object file, unless \p Extra says otherwise.
Command commandFor(const Configuration &Config, StringRef File,
                   const Command &Extra) {
  // Debian's cross headers, which only Debian's own compilers look for.
  std::string Multiarch = Config.Target->Multiarch.str();
  return joinCommand({{Config.CC},
                      clangFlags(Config),
                      clangBackEndFlags(Config),
                      {"-idirafter", "/usr/" + Multiarch + "/include",
                       "-idirafter", "/usr/include/" + Multiarch, "-idirafter",
                       "/usr/include", "-w", "-fno-crash-diagnostics", "-c"},
                      Extra,
                      {"-x", "c", asOperand(File), "-o", "-"}});
}

Command limitPasses(int64_t Count) {
  return {"-mllvm", "-opt-bisect-limit=" + std::to_string(Count)};
}

class ExternalCompilation final : public Compilation {
public:
  explicit ExternalCompilation(const Unit &U) : U(U) {}

  Expected<std::string> build(Pipeline Locations) override {
    return rebuild({Locations});
  }

  Expected<std::string> rebuild(const Variant &How) const override {
    return outputOf(run(How), file_magic::elf_relocatable);
  }

  /// A release clang verifies only IR that it reads, so it is given its own.
  Verification verifyOptimiser(const Variant &How) override {
    Expected<std::string> IR =
        outputOf(run(How, {"-emit-llvm"}), file_magic::bitcode);
    if (!IR)
      return IR.takeError();
    MemoryFile Bitcode(*IR);
    Expected<Completed> Read = runProgram(
        {U.Config.CC, ("--target=" + U.Config.Target->DriverTriple).str(),
         "-Wno-override-module", "-fno-crash-diagnostics", "-Xclang",
         "-disable-llvm-passes", "-emit-llvm", "-c", "-x", "ir", Bitcode.path(),
         "-o", "-"},
        U.timeout());
    if (auto Found = Read ? irRejectionIn(Read->Errors) : std::nullopt)
      return Found;
    return accepted(outputOf(std::move(Read), file_magic::bitcode));
  }

  Verification verifyBackEnd(Pipeline Locations) override {
    Expected<Completed> Run =
        run({Locations}, {"-mllvm", "-verify-machineinstrs"});
    if (auto Found = Run ? machineRejectionIn(Run->Errors) : std::nullopt)
      return Found;
    return accepted(outputOf(std::move(Run), file_magic::elf_relocatable));
  }

  Expected<std::vector<std::string>>
  optionalPasses(Pipeline Locations) const override {
    Expected<Completed> Run = run({Locations}, limitPasses(-1));
    if (!Run)
      return Run.takeError();
    return bisectedPassesIn(Run->Errors);
  }

private:
  Expected<Completed> run(const Variant &How, Command Extra = {}) const {
    if (!How.DebugInfo)
      Extra.push_back("-g0");
    if (How.PassLimit)
      append_range(Extra, limitPasses(*How.PassLimit));
    Configuration Config = U.Config.with(How.Locations);
    if (U.Program.OnDisk)
      return runProgram(commandFor(Config, U.Program.Name, Extra), U.timeout());
    MemoryFile Text(U.Program.Text);
    StringRef Folder = sys::path::parent_path(U.Program.Name);
    append_values(Extra, "-iquote", Folder.empty() ? "." : Folder.str());
    return runProgram(commandFor(Config, Text.path(), Extra), U.timeout());
  }

  /// What a run that succeeded has printed, which must be a file of this kind.
  Expected<std::string> outputOf(Expected<Completed> Run,
                                 file_magic Wanted) const {
    if (!Run)
      return Run.takeError();
    if (Error E = failureOf(*Run))
      return E;
    if (Run->Status || identify_magic(Run->Output) != Wanted)
      return createStringError(
          shellQuote(U.Config.CC) + " does not compile " + U.Program.Name +
          ": " +
          (Run->Status ? StringRef(Run->Errors).take_front(2000).rtrim()
           : Wanted == file_magic::bitcode
               ? "its output is not bitcode"
               : "its output is not an ELF object file"));
    return std::move(Run->Output);
  }

  /// A verifier's silence counts only if the compiler went on to its end.
  static Verification accepted(Expected<std::string> Output) {
    if (!Output)
      return Output.takeError();
    return std::nullopt;
  }

  const Unit &U;
};

class ExternalCompiler final : public Compiler {
public:
  explicit ExternalCompiler(StringRef Path) : Path(Path) {}

private:
  Expected<std::string> version() const override {
    Expected<Completed> Run = runProgram({Path, "--version"}, 30);
    if (!Run)
      return Run.takeError();
    StringRef Line = StringRef(Run->Output).split('\n').first.trim();
    if (Run->Status || !Line.contains("clang"))
      return createStringError(shellQuote(Path) + " is not a clang");
    return Line.str();
  }

  bool showsPasses() const override { return false; }

  Error checkSupported(const Configuration &Config) const override {
    auto It = Lacks.find(Config.name());
    if (It == Lacks.end()) {
      Configuration Plain{Config.Target, Config.Locations, OptLevel::O0};
      Plain.CC = Path;
      Expected<Completed> Run =
          runProgram(commandFor(Plain, "/dev/null", {}), 5);
      if (!Run)
        return Run.takeError();
      // Any other failure is left for the program's own compilation to show.
      StringRef Errors = Run->Errors;
      It = Lacks.try_emplace(Config.name()).first;
      if (Errors.contains("Unknown command line argument"))
        It->second = ("the " + nameOf(Config.Locations) + " option").str();
      else if (Errors.contains("unable to create target") ||
               Errors.contains("unknown target"))
        It->second = ("the target " + Config.Target->Name).str();
    }
    if (It->second.empty())
      return checkTakesPlugins(Config);
    return undecided(Reason::Skipped,
                     shellQuote(Path) + " lacks " + It->second);
  }

  /// Up to clang 12, the default pass manager ignores plugins without a word.
  Error checkTakesPlugins(const Configuration &Config) const {
    if (TakesPlugins ||
        (Config.Plugins.empty() && none_of(Config.CFlags, [](StringRef Flag) {
           return Flag.starts_with("-fpass-plugin=");
         })))
      return Error::success();
    Configuration Probe{.Target = Config.Target,
                        .CFlags = Config.CFlags,
                        .CC = Path,
                        .Plugins = {"/dev/null"}};
    Expected<Completed> Run = runProgram(commandFor(Probe, "/dev/null", {}), 5);
    if (!Run)
      return Run.takeError();
    TakesPlugins = Run->Status;
    return TakesPlugins
               ? Error::success()
               : createStringError(shellQuote(Path) + " ignores pass plugins");
  }

  Expected<Unit> prepare(const Source &Program, const Configuration &Config,
                         OwnedModule &Input) const override {
    Expected<Unit> U =
        locfuzz::prepare(Program, Config, Input, UnitPurpose::ReferenceOnly);
    if (U && !U->isPlainC())
      return createStringError(
          Program.Name +
          ": an external compiler needs a C file with a main, "
          "and takes no --passes, --llc-flags, --entry or --args");
    return U;
  }

  std::unique_ptr<Compilation> start(const Unit &U, OwnedModule,
                                     const BuildOptions &) const override {
    return std::make_unique<ExternalCompilation>(U);
  }

  std::string Path;
  /// By configuration: what the compiler lacks, or nothing.
  mutable StringMap<std::string> Lacks;
  mutable bool TakesPlugins = false;
};

} // namespace

std::unique_ptr<Compiler> Compiler::createExternal(StringRef Path) {
  return std::make_unique<ExternalCompiler>(Path);
}

} // namespace locfuzz
