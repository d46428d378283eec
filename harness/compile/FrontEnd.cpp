#include "harness/compile/FrontEnd.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Machine.h"
#include "support/Child.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace locfuzz {

/// Repeats the choices of clang's BackendUtil, which offers no way in between
/// machine passes. PropertyTest.cpp compares the outcome with clang's.
static void copySettings(const clang::CompilerInvocation &Invocation, Unit &U) {
  const clang::CodeGenOptions &CodeGen = Invocation.getCodeGenOpts();
  const clang::TargetOptions &Target = Invocation.getTargetOpts();
  const clang::LangOptions &Language = Invocation.getLangOpts();
  using Tracking = clang::CodeGenOptions::AssignmentTrackingOpts;
  bool Track = CodeGen.getAssignmentTrackingMode() == Tracking::Forced ||
               (CodeGen.getAssignmentTrackingMode() == Tracking::Enabled &&
                CodeGen.OptimizationLevel &&
                CodeGen.getDebuggerTuning() != DebuggerKind::LLDB);
  U.Clang = {bool(CodeGen.UnrollLoops),
             bool(CodeGen.UnrollLoops),
             bool(CodeGen.InterchangeLoops),
             bool(CodeGen.VectorizeLoop),
             bool(CodeGen.VectorizeSLP),
             bool(CodeGen.MergeFunctions),
             Track};

  MachineSettings Settings{Target.Triple, Target.CPU,
                           join(Target.Features, ",")};
  Settings.Relocations = CodeGen.RelocationModel;
  Settings.Level = *CodeGenOpt::getLevel(CodeGen.OptimizationLevel);
  TargetOptions &Options = Settings.Options;
  if (CodeGen.FloatABI == "hard")
    Options.FloatABIType = FloatABI::Hard;
  if (Language.getDefaultFPContractMode() == clang::LangOptions::FPM_Fast)
    Options.AllowFPOpFusion = FPOpFusion::Fast;
  Options.NoInfsFPMath = Language.NoHonorInfs;
  Options.NoNaNsFPMath = Language.NoHonorNaNs;
  Options.UseInitArray = CodeGen.UseInitArray;
  Options.FunctionSections = CodeGen.FunctionSections;
  Options.DataSections = CodeGen.DataSections;
  Options.EmitAddrsig = CodeGen.Addrsig;
  Options.EmitCallSiteInfo = CodeGen.EmitCallSiteInfo;
  Options.DebuggerTuning = CodeGen.getDebuggerTuning();
  Options.DebugStrictDwarf = CodeGen.DebugStrictDwarf;
  Options.LoopAlignment = CodeGen.LoopAlignment;
  Options.EABIVersion = Target.EABIVersion;
  Options.MCOptions.ABIName = Target.ABI;
  Options.MCOptions.Dwarf64 = CodeGen.Dwarf64;
  Options.MCOptions.MCRelaxAll = CodeGen.RelaxAll;
  Options.MCOptions.X86RelaxRelocations = CodeGen.X86RelaxRelocations;
  U.Machine = cachedMachine(shellLine(clangFlags(U.Config)), Settings);
}

Error runFrontEnd(Unit &U, OwnedModule &Input) {
  // The front end gives the reference for an external compiler too, whose own
  // flags it need not know.
  bool External = !U.Config.Compiler.empty();
  for (StringRef Flag : U.Config.CFlags)
    for (StringRef Refused : {"-fsanitize=", "-flto", "-fprofile", "--coverage",
                              "-gsplit-dwarf", "-m32", "-mfloat-abi=soft"})
      if (Flag.starts_with(Refused))
        return createStringError("--cflags: " + Flag + " is not supported");

  std::string Path = asOperand(U.Program.Name), Messages;
  Command Words = joinCommand({{llvmTool("clang")},
                               clangFlags(U.Config),
                               {"-w", "-c", "-x", "c", Path}});
  // What older compilers accept.
  if (External)
    append_values(Words, "-Wno-implicit-function-declaration",
                  "-Wno-implicit-int", "-Wno-int-conversion",
                  "-Wno-incompatible-pointer-types");

  raw_string_ostream OS(Messages);
  clang::DiagnosticOptions Style;
  clang::TextDiagnosticPrinter Printer(OS, Style);
  auto Failed = [&] {
    return createStringError(StringRef(Messages).rtrim().take_front(4000));
  };
  auto Diagnostics = clang::CompilerInstance::createDiagnostics(
      *vfs::getRealFileSystem(), Style, &Printer, /*ShouldOwnClient=*/false);
  std::shared_ptr<clang::CompilerInvocation> Invocation =
      clang::createInvocation(
          map_to_vector(Words, [](const std::string &W) { return W.c_str(); }),
          {Diagnostics});
  if (!Invocation || Diagnostics->hasErrorOccurred())
    return Failed();
  Invocation->getCodeGenOpts().DisableLLVMPasses = true;
  // A reproducer's IR is for passing on, and should name no folder of the
  // user's.
  Invocation->getCodeGenOpts().DebugCompilationDir = ".";
  Invocation->getCodeGenOpts().DisableFree = false;
  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getDiagnosticOpts().ShowCarets = false;
  Invocation->getPreprocessorOpts().addRemappedFile(
      Path, MemoryBuffer::getMemBufferCopy(U.Program.Text, Path).release());

  clang::CompilerInstance Compiler(Invocation);
  Compiler.createVirtualFileSystem();
  Compiler.createDiagnostics(&Printer, /*ShouldOwnClient=*/false);
  clang::EmitLLVMOnlyAction Action(Input.Context.get());
  {
    CompilerScope Watch("clang", 60);
    if (!Compiler.ExecuteAction(Action))
      return Failed();
  }
  Input.IR = Action.takeModule();
  copySettings(*Invocation, U);
  return Error::success();
}

} // namespace locfuzz
