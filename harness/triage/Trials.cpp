#include "harness/triage/Trials.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

namespace locfuzz {
using namespace oracles;

bool hasFault(const Binary &Other, const Mismatch &Probe) {
  return any_of(Other.mismatches(), [&](const Mismatch &M) {
    return M.Part == Probe.Part && M.When.AtCall == Probe.When.AtCall &&
           (M.When.Interval == Probe.When.Interval || M.Shown == Probe.Shown ||
            is_contained(M.Repeats, Probe.When.Interval));
  });
}

const Binary *Trials::run(int Key, PassWatcher &Change) {
  auto [It, New] = Results.try_emplace(Key);
  if (New) {
    Change.WantsChanges = false;
    Change.Experiments = true;
    OwnedModule M = loadIR(S.Optimised, S.U.Config);
    if (auto Object =
            expectedToOptional(generateCode(S.U, Pipeline, *M, &Change)))
      It->second = expectedToOptional(
          judgeBinary(std::move(*Object), *S.U.Config.Target, S.Ref));
  }
  return It->second ? &*It->second : nullptr;
}

const Binary *Trials::without(unsigned Position, bool Alone) {
  struct : PassWatcher {
    bool allows(unsigned At) override { return Alone ? At != From : At < From; }
    unsigned From;
    bool Alone;
  } Gate;
  Gate.From = Position;
  Gate.Alone = Alone;
  return run(2 * Position + Alone, Gate);
}

const Binary *Trials::withConditionalMovesMarked() {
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
  Marker.FollowsBackEnd = false;
  return run(-1, Marker);
}

const MachineLog::Entry *Trials::guiltyPlugin(Entries Passes, Predicate Fails) {
  for (const MachineLog::Entry *Each : Passes)
    if (Each->FromPlugin && Each->Optional)
      if (const Binary *Code = without(Each->Position, /*Alone=*/true);
          Code && !Fails(*Code))
        return Each;
  return nullptr;
}

const MachineLog::Entry *Trials::bisect(Entries Passes, Predicate Fails) {
  auto RightWithout = [&](const MachineLog::Entry *Each) {
    const Binary *Code = without(Each->Position);
    return !Code || !Fails(*Code);
  };
  if (Passes.empty() || !RightWithout(Passes[0]))
    return nullptr;
  const MachineLog::Entry *Last = *std::prev(
      std::partition_point(Passes.begin() + 1, Passes.end(), RightWithout));
  // The fault may come with a pass that is not among these.
  const Binary *With = without(Last->Position + 1);
  return With && Fails(*With) ? Last : nullptr;
}

} // namespace locfuzz
