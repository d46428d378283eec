#include "harness/compile/Unit.h"
#include "harness/compile/Driver.h"
#include "harness/compile/FrontEnd.h"
#include "harness/compile/Machine.h"
#include "support/Child.h"
#include "support/Undecided.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/Utils/Debugify.h"

namespace locfuzz {

OwnedModule::OwnedModule() : Context(std::make_unique<LLVMContext>()) {
  Context->setDiagnosticHandlerCallBack([](const DiagnosticInfo *Info, void *) {
    if (Info->getSeverity() != DS_Error)
      return;
    std::string Text = DiagnosedError.str();
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info->print(Printer);
    dieWith(Text);
  });
}

Error setLLVMOption(StringRef Flag) {
  auto [Name, Value] = Flag.ltrim('-').split('=');
  cl::Option *Option = cl::getRegisteredOptions().lookup(Name);
  if (!Option)
    return createStringError("LLVM has no option " + Flag);
  if (Option->getNumOccurrencesFlag() == cl::Optional)
    Option->reset();
  if (Option->addOccurrence(0, Name, Value))
    return createStringError("bad value in " + Flag);
  return Error::success();
}

/// Reads IR as opt and llc do when given -mtriple, which sets the layout only
/// if the module has none.
static Error parse(StringRef IR, StringRef Name, const oracles::Target &Target,
                   OwnedModule &Result, Triple &Original) {
  // Broken debug info is an error here. LLVM would drop it with a warning.
  cantFail(setLLVMOption("-disable-auto-upgrade-debug-info"));
  Triple Wanted(Target.Triple);
  ParserCallbacks Callbacks([&](StringRef Given, StringRef Layout) {
    Original = Triple(Given);
    return Original.getArch() == Wanted.getArch() && !Layout.empty()
               ? std::nullopt
               : std::optional(Wanted.computeDataLayout());
  });
  SMDiagnostic Problem;
  Result.IR = parseIR({IR, Name}, Problem, *Result.Context, Callbacks);
  if (Result.IR) {
    Result->setTargetTriple(Wanted);
    return Error::success();
  }
  std::string Text;
  raw_string_ostream OS(Text);
  Problem.print(nullptr, OS, /*ShowColors=*/false, /*ShowKindLabel=*/false);
  return createStringError(StringRef(Text).rtrim().take_front(1000));
}

OwnedModule loadIR(StringRef IR, const Configuration &Config) {
  OwnedModule Result;
  Triple Original;
  cantFail(parse(IR, "program", *Config.Target, Result, Original));
  return Result;
}

static void make(const Unit &U, OwnedModule &Result) {
  Triple Wanted(U.Config.Target->Triple);
  Result.IR = U.Program.Make(*Result.Context);
  Result->setTargetTriple(Wanted);
  Result->setDataLayout(Wanted.computeDataLayout());
}

OwnedModule Unit::load() const {
  if (!IR.empty())
    return loadIR(IR, Config);
  OwnedModule Result;
  make(*this, Result);
  return Result;
}

static std::string print(const Module &M) {
  std::string Text;
  raw_string_ostream OS(Text);
  M.print(OS, nullptr);
  return Text;
}

std::string Unit::printIR() const {
  return Program.Is == Source::IR && !IR.empty() &&
                 !StringRef(IR).starts_with("BC")
             ? IR
             : print(*load());
}

unsigned Unit::timeout() const {
  return Config.Timeout ? Config.Timeout : 10 + IR.size() / 20'000;
}

std::string writeBitcode(const Module &M) {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
  return Bytes;
}

/// Whether the IR uses something that only its own processor has.
static bool isTargetSpecific(const Module &M) {
  return !M.getModuleInlineAsm().empty() || any_of(M, [](const Function &F) {
    return F.isTargetIntrinsic() || F.getIntrinsicID() == Intrinsic::vastart ||
           F.getCallingConv() >= CallingConv::FirstTargetCC ||
           any_of(instructions(F), [](const Instruction &I) {
             auto *Call = dyn_cast<CallBase>(&I);
             return (Call && Call->isInlineAsm()) ||
                    any_of(I.operand_values(), [](const Value *V) {
                      return V->getType()->isX86_FP80Ty();
                    });
           });
  });
}

static Error readIR(Unit &U, OwnedModule &Input) {
  Triple Original;
  if (Error E = parse(U.Program.Text, U.Program.Name, *U.Config.Target, Input,
                      Original))
    return E;
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (verifyModule(*Input, &OS))
    return createStringError(U.Program.Name + ": invalid IR: " +
                             StringRef(Problems).rtrim().take_front(1000));
  if (Original.str().empty() ||
      (Original.getArch() == Input->getTargetTriple().getArch() &&
       Original.isOSBinFormatELF()))
    return Error::success();

  // IR is judged against itself, so any target that can compile it will do.
  if (isTargetSpecific(*Input))
    return undecided(Reason::Skipped,
                     "the IR is specific to " + Original.str());
  for (Function &F : *Input)
    for (StringRef Name : {"target-cpu", "target-features", "tune-cpu",
                           "probe-stack", "sign-return-address"})
      F.removeFnAttr(Name);
  U.Rewritten = true;
  return Error::success();
}

Expected<Unit> prepare(const Source &Program, const Configuration &Config,
                       OwnedModule &Input) {
  Unit U{Program, Config};
  // Options are process-wide, and a list would grow with each repeat.
  static StringSet<> Applied;
  for (const std::string &Flag : Config.llvmFlags())
    if (Config.Compiler.empty() && Applied.insert(Flag).second)
      if (Error E = setLLVMOption(Flag))
        return E;

  if (Program.Make)
    make(U, Input);
  else if (Error E = Program.Is == Source::C ? runFrontEnd(U, Input)
                                             : readIR(U, Input))
    return E;
  if (Config.Debugify && Input->debug_compile_units().empty())
    U.Rewritten |=
        applyDebugifyMetadata(*Input, Input->functions(), "", nullptr);
  if (Input->debug_compile_units().empty() ||
      getDebugMetadataVersionFromModule(*Input) != DEBUG_METADATA_VERSION)
    return createStringError(
        Program.Name + (Input->empty()
                            ? ": defines no function"
                            : ": has no debug info; compile it with -g, or "
                              "use --debugify"));
  if (needsDriver(*Input, Config)) {
    if (Error E = addDriver(*Input, Config, Program))
      return E;
    U.Rewritten = true;
  }

  if (U.Rewritten || Config.Passes)
    U.Clang.reset();
  U.PositionIndependent = Input->getPICLevel() != PICLevel::NotPIC;
  if (!U.Clang) {
    Expected<TargetMachine *> Machine = machineForIR(U);
    if (!Machine)
      return Machine.takeError();
    U.Machine = *Machine;
  }
  if (U.Rewritten || (Program.Is == Source::C && !U.Clang)) {
    // Stock tools will read text, which orders use lists in its own way.
    U.IR = print(*Input);
    Input.IR.reset();
    OwnedModule Again = U.load();
    std::swap(Input.Context, Again.Context);
    std::swap(Input.IR, Again.IR);
  } else {
    U.IR = U.Clang ? writeBitcode(*Input) : Program.Text;
  }
  return U;
}

} // namespace locfuzz
