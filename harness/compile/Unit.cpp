#include "harness/compile/Unit.h"
#include "harness/compile/ClangFlags.h"
#include "harness/compile/Commands.h"
#include "harness/compile/EntryPoint.h"
#include "harness/compile/Machine.h"
#include "harness/compile/Optimiser.h"
#include "oracles/verify/Verifiers.h"
#include "support/LLVMOptions.h"
#include "support/Undecided.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/Debugify.h"

namespace locfuzz {

OwnedModule Unit::reload(StringRef Saved) const {
  // Flags such as -march= may have refined the triple.
  return loadIR(Saved, Clang ? Clang->triple() : Config.Target->Triple);
}

OwnedModule Unit::load() const {
  if (!IR.empty())
    return reload(IR);
  OwnedModule Result;
  Triple Wanted(Config.Target->Triple);
  Result.IR = Program.Make(*Result.Context);
  Result->setTargetTriple(Wanted);
  Result->setDataLayout(Wanted.computeDataLayout());
  return Result;
}

std::string Unit::inputAsText() const {
  return !Program.isC() && !IR.empty() && !StringRef(IR).starts_with("BC")
             ? IR
             : printIR(*load());
}

unsigned Unit::timeout() const {
  return Config.Timeout ? Config.Timeout : 10 + IR.size() / 20'000;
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
  if (Error E = parseIR({U.Program.Text, U.Program.Name},
                        U.Config.Target->Triple, Original)
                    .moveInto(Input))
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
  U.Notes.push_back("the IR is for " + Original.str() +
                    ", and is compiled for " + U.Config.Target->Name.str() +
                    " without its own processor's settings");
  return Error::success();
}

/// Finds out what the flags come to. Those that the route through opt and llc
/// could not honour make clang the back end, or are refused.
static Error readFlags(Unit &U, UnitPurpose Purpose, bool &NeedsClang) {
  const Configuration &Config = U.Config;
  if (Error E = checkLlcFlags(Config.LlcFlags))
    return E;
  Expected<std::vector<ClangFlag>> Flags = splitClangFlags(Config.CFlags);
  if (!Flags)
    return Flags.takeError();
  for (const ClangFlag &Flag : *Flags) {
    if (Flag.affectsCode() && !U.Program.isC())
      return createStringError(U.Program.Name +
                               ": --cflags: " + shellLine(Flag.Words) +
                               " applies only to C; IR takes -mllvm, "
                               "--llc-flags and --load-pass-plugin");
    if (Flag.affectsCode() && !Config.LlcFlags.empty())
      return createStringError(
          "--cflags: " + shellLine(Flag.Words) +
          " needs clang's back end, and cannot be used with --llc-flags");
    NeedsClang |= Flag.affectsCode();
    if (Flag.Kind == ClangFlag::LLVMOption)
      U.LLVMOptions.push_back(Flag.Value);
  }
  U.Plugins = Config.Plugins;

  if (U.Program.isC()) {
    // Older compilers accept such C.
    Command Lenient{"-Wno-implicit-function-declaration", "-Wno-implicit-int",
                    "-Wno-int-conversion", "-Wno-incompatible-pointer-types"};
    if (Error E =
            ClangJob::create(U.Program.Name, Config,
                             Purpose == UnitPurpose::ReferenceOnly ? Lenient
                                                                   : Command())
                .moveInto(U.Clang))
      return E;
    U.LLVMOptions = U.Clang->llvmOptions();
    U.Plugins = joinCommand({U.Clang->passPlugins(), Config.Plugins});
  }
  if (Purpose == UnitPurpose::ReferenceOnly)
    U.LLVMOptions = U.Plugins = {};
  return loadPlugins(U.Plugins);
}

/// Whether the assembler would read a file. A backslash can put a directive
/// together within a macro.
static bool readsFile(StringRef Assembly) {
  return Assembly.contains_insensitive(".incbin") ||
         Assembly.contains_insensitive(".include") ||
         (Assembly.contains('\\') && (Assembly.contains_insensitive(".macro") ||
                                      Assembly.contains_insensitive(".irp")));
}

static bool hasAssemblyThatReadsFile(const Module &M) {
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->isInlineAsm() &&
          readsFile(cast<InlineAsm>(Call->getCalledOperand())->getAsmString()))
        return true;
  return readsFile(M.getModuleInlineAsm());
}

static Error readC(Unit &U, OwnedModule &Input, bool LoadPlugins) {
  if (Error E =
          U.Clang->runFrontEnd(U.Program.Text, LoadPlugins).moveInto(Input))
    return E;
  // A pass would take the blame, and there could be no reference.
  if (std::optional<oracles::Complaint> What = oracles::verifyIR(*Input))
    return undecided(Reason::Compiler,
                     "clang's front end makes invalid IR: " + What->Headline);
  return Error::success();
}

/// Makes the IR one that can be run and has variables.
static Error complete(Unit &U, Module &M) {
  if (!U.Program.Make && hasAssemblyThatReadsFile(M))
    return createStringError(
        U.Program.Name +
        ": its assembly may read a file, which a program under test may not");
  if (U.Config.Debugify && M.debug_compile_units().empty())
    U.Rewritten |= applyDebugifyMetadata(M, M.functions(), "", nullptr);
  if (M.debug_compile_units().empty() ||
      getDebugMetadataVersionFromModule(M) != DEBUG_METADATA_VERSION)
    return createStringError(
        U.Program.Name + (M.empty()
                              ? ": defines no function"
                              : ": has no debug info; compile it with -g, or "
                                "use --debugify"));

  if ((U.Config.Level != OptLevel::O0 || U.Config.Passes) &&
      all_of(M, [](const Function &F) {
        return F.isDeclaration() || F.hasOptNone();
      }))
    U.Notes.push_back(
        "every function is optnone, so nothing is optimised; make the IR with "
        "clang -O2 -Xclang -disable-llvm-passes");

  if (!needsEntryPoint(M, U.Config))
    return Error::success();
  U.Rewritten = true;
  return addEntryPoint(M, U.Config, U.Program.Name);
}

static Expected<TargetMachine *> machineFor(const Unit &U, const Module &M) {
  if (U.Clang)
    return cachedMachine(clangFlags(U.Config),
                         [&] { return U.Clang->createMachine(); });
  Command Key{U.Config.Target->Name.str(),
              utostr(unsigned(backEndLevel(U.Config.Level))),
              utostr(U.PositionIndependent),
              utostr(M.getCodeModel() ? *M.getCodeModel() + 1 : 0),
              utostr(M.getLargeDataThreshold().value_or(-1))};
  return cachedMachine(joinCommand({Key, U.Config.LlcFlags, U.LLVMOptions}),
                       [&] { return createLlcMachine(U.Config, M); });
}

Expected<Unit> prepare(const Source &Program, const Configuration &Config,
                       OwnedModule &Input, UnitPurpose Purpose) {
  Unit U{Program, Config};
  bool NeedsClang = false, Linked = Purpose == UnitPurpose::LinkedLLVM;
  if (Error E = readFlags(U, Purpose, NeedsClang))
    return E;
  ScopedOptions Options;
  if (Error E = Options.set(U.LLVMOptions))
    return E;

  if (Program.Make)
    Input = U.load();
  else if (Error E = U.Clang ? readC(U, Input, Linked) : readIR(U, Input))
    return E;
  if (Error E = complete(U, *Input))
    return E;

  if (!NeedsClang && (!U.isPlainC() || !Config.LlcFlags.empty()))
    U.Clang.reset();
  U.PositionIndependent = Input->getPICLevel() != PICLevel::NotPIC;
  if (Linked)
    if (Error E = machineFor(U, *Input).moveInto(U.Machine))
      return E;

  if (U.isPlainC()) {
    U.IR = writeBitcode(*Input);
  } else if (U.Rewritten || Program.isC()) {
    // Stock tools will read text, which orders use lists in its own way.
    U.IR = printIR(*Input);
    Input = U.load();
  } else {
    U.IR = Program.Text;
  }
  return U;
}

} // namespace locfuzz
