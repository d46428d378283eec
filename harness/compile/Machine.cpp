#include "harness/compile/Machine.h"
#include "support/Undecided.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/TargetSelect.h"

namespace locfuzz {

void initialiseTargets() {
  [[maybe_unused]] static const bool Done = [] {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    InitializeAllAsmPrinters();
    InitializeAllAsmParsers();
    return true;
  }();
}

Expected<TargetMachine *>
cachedMachine(const Command &Key,
              function_ref<Expected<std::unique_ptr<TargetMachine>>()> Make) {
  static std::map<Command, std::unique_ptr<TargetMachine>> Machines;
  std::unique_ptr<TargetMachine> &Machine = Machines[Key];
  if (!Machine)
    if (Error E = Make().moveInto(Machine))
      return E;
  return Machine.get();
}

std::unique_ptr<TargetMachine> copyOf(const TargetMachine &Machine) {
  std::unique_ptr<TargetMachine> Copy(Machine.getTarget().createTargetMachine(
      Machine.getTargetTriple(), Machine.getTargetCPU(),
      Machine.getTargetFeatureString(), Machine.Options,
      Machine.getRelocationModel(), Machine.getCodeModel(),
      Machine.getOptLevel()));
  // This setting has no getter.
  struct Reader : TargetMachine {
    using TargetMachine::LargeDataThreshold;
  };
  Copy->setLargeDataThreshold(Machine.*&Reader::LargeDataThreshold);
  return Copy;
}

CodeGenOptLevel backEndLevel(OptLevel Level) {
  switch (Level) {
  case OptLevel::O0:
    return CodeGenOptLevel::None;
  case OptLevel::O1:
  case OptLevel::Og:
    return CodeGenOptLevel::Less;
  case OptLevel::O3:
    return CodeGenOptLevel::Aggressive;
  default:
    return CodeGenOptLevel::Default;
  }
}

static bool usesFloats(const Function &F) {
  auto IsFloat = [](const Value *V) {
    return V->getType()->isFloatingPointTy() || V->getType()->isVectorTy();
  };
  return any_of(instructions(F), [&](const Instruction &I) {
    return IsFloat(&I) || any_of(I.operand_values(), IsFloat);
  });
}

Error checkFloatRegisters(const Configuration &Config, const Module &M) {
  static std::map<std::string, bool> HasThem;
  const Triple &T = M.getTargetTriple();
  for (const Function &F : M) {
    StringRef Cpu = F.getFnAttribute("target-cpu").getValueAsString(),
              Features = F.getFnAttribute("target-features").getValueAsString();
    for (StringRef Flag : Config.LlcFlags)
      if (!F.hasFnAttribute("target-cpu") && Flag.consume_front("-mcpu="))
        Cpu = Flag;
    if (F.isDeclaration() || (Cpu.empty() && Features.empty()))
      continue;
    auto [It, New] =
        HasThem.try_emplace(join_items(' ', T.str(), Cpu, Features));
    if (New) {
      initialiseTargets();
      std::string Problem;
      It->second = std::unique_ptr<MCSubtargetInfo>(
                       TargetRegistry::lookupTarget(T, Problem)
                           ->createMCSubtargetInfo(T, Cpu, Features))
                       ->checkFeatures(Config.Target->FloatFeature) &&
                   !Features.contains("+soft-float");
    }
    if (!It->second && usesFloats(F))
      return undecided(Reason::Unsupported,
                       "cannot run " + F.getName() +
                           ", which uses floats or vectors on a processor "
                           "without registers for them");
  }
  return Error::success();
}

Error checkLlcFlags(const Command &Flags) {
  static const Regex Taken(
      "^-((fast|global)-isel(=(0|1|true|false))?|global-isel-abort=[012]|"
      "mcpu=.+|debugger-tune=(gdb|lldb))$");
  for (const std::string &Flag : Flags)
    if (!Taken.match(Flag))
      return createStringError(
          "--llc-flags: '" + Flag +
          "' is not one of -fast-isel, -global-isel, -global-isel-abort=0|1|2, "
          "-mcpu=NAME, -debugger-tune=gdb|lldb");
  return Error::success();
}

Command selectorOptions(const Command &Flags) {
  Command Options;
  copy_if(Flags, std::back_inserter(Options), [](StringRef Flag) {
    return Flag.split('=').first.contains("-isel");
  });
  return Options;
}

Expected<std::unique_ptr<TargetMachine>>
createLlcMachine(const Configuration &Config, const Module &M) {
  initialiseTargets();
  Triple T(Config.Target->Triple);
  std::string Problem, Cpu;
  const Target *Found = TargetRegistry::lookupTarget(T, Problem);
  if (!Found)
    return createStringError(Problem);

  TargetOptions Options;
  Options.UseInitArray = true;
  Options.EmitCallSiteInfo = Config.Level != OptLevel::O0;
  for (StringRef Flag : Config.LlcFlags) {
    if (Flag.consume_front("-mcpu="))
      Cpu = Flag;
    else if (Flag.consume_front("-debugger-tune="))
      Options.DebuggerTuning =
          Flag == "gdb" ? DebuggerKind::GDB : DebuggerKind::LLDB;
  }
  if (!Cpu.empty() &&
      !std::unique_ptr<MCSubtargetInfo>(Found->createMCSubtargetInfo(T, "", ""))
           ->isCPUStringValid(Cpu))
    return createStringError(Config.Target->Name + " has no processor " + Cpu);

  std::unique_ptr<TargetMachine> Machine(Found->createTargetMachine(
      T, Cpu, "", Options,
      M.getPICLevel() == PICLevel::NotPIC ? std::nullopt
                                          : std::optional(Reloc::PIC_),
      M.getCodeModel(), backEndLevel(Config.Level)));
  if (std::optional<uint64_t> Threshold = M.getLargeDataThreshold())
    Machine->setLargeDataThreshold(*Threshold);
  return Machine;
}

} // namespace locfuzz
