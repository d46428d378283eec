#include "harness/compile/Machine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

namespace locfuzz {

static const Target &lookUp(const Triple &T) {
  [[maybe_unused]] static const bool Initialised = [] {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    InitializeAllAsmPrinters();
    InitializeAllAsmParsers();
    return true;
  }();
  std::string Problem;
  const Target *Found = TargetRegistry::lookupTarget(T, Problem);
  if (!Found)
    reportFatalUsageError(Problem.c_str());
  return *Found;
}

TargetMachine *cachedMachine(const std::string &Key,
                             const MachineSettings &Settings) {
  static StringMap<std::unique_ptr<TargetMachine>> Machines;
  std::unique_ptr<TargetMachine> &Machine = Machines[Key];
  Triple T(Settings.Triple);
  if (!Machine)
    Machine.reset(lookUp(T).createTargetMachine(
        T, Settings.Cpu, Settings.Features, Settings.Options,
        Settings.Relocations, std::nullopt, Settings.Level));
  return Machine.get();
}

char backEndLevel(StringRef Level) {
  return Level == "g" ? '1' : isDigit(Level[0]) ? Level[0] : '2';
}

Expected<TargetMachine *> machineForIR(const Unit &U) {
  const Configuration &Config = U.Config;
  MachineSettings Settings{Config.Target->Triple.str()};
  Settings.Level = *CodeGenOpt::parseLevel(backEndLevel(Config.Level));
  if (U.PositionIndependent)
    Settings.Relocations = Reloc::PIC_;
  Settings.Options.UseInitArray = true;
  Settings.Options.EmitCallSiteInfo = Config.Level != "0";

  for (StringRef Flag : Config.LlcFlags) {
    if (Flag.consume_front("-mcpu=")) {
      Triple T(Settings.Triple);
      std::unique_ptr<MCSubtargetInfo> Info(
          lookUp(T).createMCSubtargetInfo(T, "", ""));
      if (!Info->isCPUStringValid(Flag))
        return createStringError(Config.Target->Name + " has no processor " +
                                 Flag);
      Settings.Cpu = Flag;
    } else if (Flag == "-debugger-tune=gdb") {
      Settings.Options.DebuggerTuning = DebuggerKind::GDB;
    } else if (Flag == "-debugger-tune=lldb") {
      Settings.Options.DebuggerTuning = DebuggerKind::LLDB;
    }
  }
  return cachedMachine(Settings.Triple + backEndLevel(Config.Level) +
                           (U.PositionIndependent ? " pic " : " ") +
                           join(Config.LlcFlags, " "),
                       Settings);
}

} // namespace locfuzz
