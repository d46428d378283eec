#include "harness/compile/Clang.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Machine.h"
#include "support/Child.h"
#include "clang/CodeGen/BackendUtil.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Target/RegisterTargetPassConfigCallback.h"
#include "llvm/TargetParser/Host.h"

namespace locfuzz {
namespace {

/// Collects what clang has to say.
struct Messages {
  Error asError() const {
    return createStringError(StringRef(Text).rtrim().take_front(4000));
  }

  std::string Text;
  raw_string_ostream OS{Text};
  clang::DiagnosticOptions Style;
  clang::TextDiagnosticPrinter Printer{OS, Style};
};

/// One use of clang, with its own copy of the invocation.
struct Instance {
  explicit Instance(const clang::CompilerInvocation &Invocation)
      : Clang(std::make_shared<clang::CompilerInvocation>(Invocation)) {
    initialiseTargets();
    Clang.createVirtualFileSystem();
    Clang.createDiagnostics(&Said.Printer, /*ShouldOwnClient=*/false);
    // Those are loaded once for the process, and registered by the caller.
    Clang.getCodeGenOpts().PassPlugins.clear();
  }

  void runBackEnd(Module &M, clang::BackendAction Action) {
    // This works out the processor's features, as it did for the front end.
    if (!Clang.createTarget())
      dieWith((DiagnosedError + Said.Text).str());
    clang::emitBackendOutput(
        Clang, Clang.getCodeGenOpts(), M.getDataLayoutStr(), &M, Action,
        Clang.getVirtualFileSystemPtr(), std::make_unique<raw_null_ostream>());
  }

  Messages Said;
  clang::CompilerInstance Clang;
};

/// Fails on what would make a binary that locfuzz cannot run or read.
Error checkHonoured(const clang::CompilerInvocation &Invocation,
                    const oracles::Target &Target) {
  const clang::CodeGenOptions &CodeGen = Invocation.getCodeGenOpts();
  Triple Given(Invocation.getTargetOpts().Triple), Wanted(Target.Triple);
  if (Given.getArchTypePrefix(Given.getArch()) !=
          Wanted.getArchTypePrefix(Wanted.getArch()) ||
      Given.getArchPointerBitWidth() != Wanted.getArchPointerBitWidth() ||
      !Given.isLittleEndian() || !Given.isOSBinFormatELF() || Given.isX32())
    return createStringError("--cflags ask for " + Given.str() +
                             ", which is not supported for --target " +
                             Target.Name);
  const std::pair<bool, StringLiteral> Refused[] = {
      {Invocation.getFrontendOpts().ProgramAction != clang::frontend::EmitObj,
       "making anything but an object file (-S, -E, -emit-llvm)"},
      {!Invocation.getLangOpts().Sanitize.empty() ||
           CodeGen.hasSanitizeCoverage(),
       "a sanitizer (-fsanitize=)"},
      {CodeGen.PrepareForLTO || CodeGen.PrepareForThinLTO, "LTO (-flto)"},
      {CodeGen.getProfileInstr() != driver::ProfileNone ||
           !CodeGen.CoverageNotesFile.empty() ||
           !CodeGen.CoverageDataFile.empty(),
       "profiling (-fprofile-*, --coverage)"},
      {!CodeGen.SplitDwarfFile.empty(), "split DWARF (-gsplit-dwarf)"},
      {CodeGen.FloatABI == "soft",
       "passing floats in integer registers (-mfloat-abi=soft or softfp)"},
      {CodeGen.getEmbedBitcode() != clang::CodeGenOptions::Embed_Off,
       "embedded bitcode (-fembed-bitcode)"}};
  for (auto [Asked, What] : Refused)
    if (Asked)
      return createStringError("--cflags: " + What + " is not supported");
  return Error::success();
}

} // namespace

Expected<ClangJob> ClangJob::create(StringRef File, const Configuration &Config,
                                    const Command &MoreFlags) {
  Command Words = joinCommand({{llvmTool("clang")},
                               clangFlags(Config),
                               MoreFlags,
                               {"-w", "-c", "-x", "c", asOperand(File)}});
  // The driver looks through the file system, which takes milliseconds.
  static std::pair<Command, ClangJob> Last;
  if (Last.first == Words)
    return Last.second;

  Messages Said;
  auto Diagnostics = clang::CompilerInstance::createDiagnostics(
      *vfs::getRealFileSystem(), Said.Style, &Said.Printer,
      /*ShouldOwnClient=*/false);
  Diagnostics->setIgnoreAllWarnings(true);
  clang::driver::Driver Driver(Words[0], sys::getDefaultTargetTriple(),
                               *Diagnostics);
  Driver.setCheckInputsExist(false);
  std::unique_ptr<clang::driver::Compilation> Steps(
      Driver.BuildCompilation(map_to_vector(
          Words, [](const std::string &Word) { return Word.c_str(); })));
  if (!Steps || Diagnostics->hasErrorOccurred())
    return Said.asError();
  if (Steps->getJobs().size() != 1 ||
      Steps->getJobs().begin()->getCreator().getName() != StringRef("clang"))
    return createStringError("--cflags: with " + shellLine(Config.CFlags) +
                             ", clang does not compile one file in one step");

  auto Invocation = std::make_shared<clang::CompilerInvocation>();
  if (!clang::CompilerInvocation::CreateFromArgs(
          *Invocation, Steps->getJobs().begin()->getArguments(), *Diagnostics,
          Words[0].c_str()))
    return Said.asError();
  if (Error E = checkHonoured(*Invocation, *Config.Target))
    return E;
  // A reproducer's IR is for passing on, and should name no folder of the
  // user's.
  Invocation->getCodeGenOpts().DebugCompilationDir = ".";
  Invocation->getCodeGenOpts().DisableFree = false;
  Invocation->getCodeGenOpts().VerifyModule = false;
  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getDiagnosticOpts().ShowCarets = false;
  Last.first = std::move(Words);
  Last.second.Invocation = std::move(Invocation);
  return Last.second;
}

Command ClangJob::llvmOptions() const {
  return Invocation->getFrontendOpts().LLVMArgs;
}

Command ClangJob::passPlugins() const {
  return Invocation->getCodeGenOpts().PassPlugins;
}

StringRef ClangJob::triple() const {
  return Invocation->getTargetOpts().Triple;
}

bool ClangJob::tracksAssignments() const {
  using Mode = clang::CodeGenOptions::AssignmentTrackingOpts;
  const clang::CodeGenOptions &CodeGen = Invocation->getCodeGenOpts();
  return CodeGen.getAssignmentTrackingMode() == Mode::Forced ||
         (CodeGen.getAssignmentTrackingMode() == Mode::Enabled &&
          CodeGen.OptimizationLevel &&
          CodeGen.getDebuggerTuning() != DebuggerKind::LLDB);
}

Expected<OwnedModule> ClangJob::runFrontEnd(StringRef Text,
                                            bool LoadPlugins) const {
  Instance Run(*Invocation);
  if (LoadPlugins)
    Run.Clang.LoadRequestedPlugins();
  Run.Clang.getCodeGenOpts().DisableLLVMPasses = true;
  StringRef Path = Run.Clang.getFrontendOpts().Inputs[0].getFile();
  Run.Clang.getPreprocessorOpts().addRemappedFile(
      Path, MemoryBuffer::getMemBufferCopy(Text, Path).release());

  OwnedModule Result;
  clang::EmitLLVMOnlyAction Action(Result.Context.get());
  CompilerScope Watch("clang", 60);
  if (!Run.Clang.ExecuteAction(Action))
    return Run.Said.asError();
  Result.IR = Action.takeModule();
  return Result;
}

void ClangJob::optimise(Module &M,
                        std::function<void(PassBuilder &)> Prepare) const {
  Instance Run(*Invocation);
  Run.Clang.getCodeGenOpts().PassBuilderCallbacks.push_back(std::move(Prepare));
  Run.runBackEnd(M, clang::Backend_EmitNothing);
  if (Run.Clang.getDiagnostics().hasErrorOccurred())
    dieWith((DiagnosedError + Run.Said.Text).str());
}

/// Clang offers no way in between machine passes, and does not hand out its
/// machine. So it compiles an empty module, and is watched as it sets out.
Expected<std::unique_ptr<TargetMachine>> ClangJob::createMachine() const {
  std::unique_ptr<TargetMachine> Copy;
  RegisterTargetPassConfigCallback Watch(
      [&](TargetMachine &Machine, auto &, auto *) { Copy = copyOf(Machine); });
  Instance Run(*Invocation);
  Run.Clang.getCodeGenOpts().DisableLLVMPasses = true;
  const clang::TargetOptions &Target = Invocation->getTargetOpts();
  LLVMContext Context;
  Module Empty("", Context);
  Empty.setTargetTriple(Triple(Target.Triple));
  Empty.setDataLayout(Empty.getTargetTriple().computeDataLayout(Target.ABI));
  Run.runBackEnd(Empty, clang::Backend_EmitObj);
  if (!Copy)
    return Run.Said.asError();
  return Copy;
}

} // namespace locfuzz
