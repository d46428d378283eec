#include "harness/triage/machine/Trials.h"
#include "harness/compile/BackEnd.h"
#include "harness/triage/common/Suspect.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

namespace locfuzz {
using namespace oracles;

const Binary *BackEndTrials::run(int Key, PassWatcher &Change) {
  auto [It, New] = Results.try_emplace(Key);
  if (New)
    It->second = judgeTrial(
        C, generateCode(*C.U, Locations, *optimisedModule(C), &Change));
  return It->second.get();
}

const Binary *BackEndTrials::without(unsigned Position, bool Alone) {
  struct : PassWatcher {
    bool allows(unsigned At) override { return Alone ? At != From : At < From; }
    unsigned From;
    bool Alone;
  } Gate;
  Gate.BackEndDetail = PassWatcher::EachPass;
  Gate.From = Position;
  Gate.Alone = Alone;
  return run(2 * Position + Alone, Gate);
}

const Binary *BackEndTrials::withConditionalMovesMarked() {
  struct : PassWatcher {
    void finishedMIR(MachineFunction &MF) override {
      const MCInstrDesc &Define =
          MF.getSubtarget().getInstrInfo()->get(TargetOpcode::INLINEASM);
      for (MachineBasicBlock &Block : MF)
        for (MachineInstr &MI : Block)
          if (isConditionalMove(MI))
            BuildMI(Block, std::next(MachineBasicBlock::iterator(MI)),
                    MI.getDebugLoc(), Define)
                .addExternalSymbol("")
                .addImm(0)
                .addDef(MI.getOperand(0).getReg(), RegState::Implicit);
    }
  } Marker;
  Marker.BackEndDetail = PassWatcher::EndOnly;
  return run(-1, Marker);
}

const MachineLog::Entry *BackEndTrials::guiltyPlugin(Entries Passes, Test Try) {
  for (const MachineLog::Entry *Each : Passes)
    if (Each->FromPlugin && Each->Optional &&
        Try(without(Each->Position, /*Alone=*/true)) == TrialResult::Gone)
      return Each;
  return nullptr;
}

const MachineLog::Entry *BackEndTrials::bisect(Entries Passes, Test Try) {
  // Trial N has the first N of the passes.
  std::optional<size_t> First = firstShowing(Passes.size(), [&](size_t Count) {
    return Try(without(Passes[Count]->Position));
  });
  if (!First.value_or(0))
    return nullptr;
  // The fault may come with a pass between two of these, and not with this one.
  const MachineLog::Entry *Last = Passes[*First - 1];
  return Try(without(Last->Position + 1)) == TrialResult::Shows ? Last
                                                                : nullptr;
}

} // namespace locfuzz
