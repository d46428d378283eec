#include "harness/triage/Trials.h"
#include "oracles/dwarf/Stepper.h"
#include "llvm/ADT/SmallVectorExtras.h"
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

bool showsAtAll(const Binary &Other, const Mismatch &Probe) {
  if (!Other.Verdicts)
    return false;
  bool Shown = false;
  Judge Listener(Other.Verdicts->Ref);
  Listener.OnStop = [&](const Stop &When, ArrayRef<ShownFrame> Frames) {
    if (When.Interval != Probe.When.Interval ||
        When.AtCall != Probe.When.AtCall)
      return;
    for (const ShownFrame &Frame : Frames)
      for (const ShownVariable &Each : Frame.Variables)
        Shown |= Each.Var == Probe.Var &&
                 Probe.Available.isSubsetOf(
                     Each.Value.known(Probe.Part->Offset, Probe.Part->Size));
  };
  consumeError(stepProgram(Other.Linked, *Other.Info, Other.Route, Listener));
  return Shown;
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
  auto Optional = filter_to_vector(
      Passes, [](const MachineLog::Entry *Each) { return Each->Optional; });
  auto RightWithout = [&](unsigned Position) {
    const Binary *Code = without(Position);
    return !Code || !Fails(*Code);
  };
  if (Optional.empty() || !RightWithout(0))
    return nullptr;
  return *std::prev(std::partition_point(Optional.begin() + 1, Optional.end(),
                                         [&](const MachineLog::Entry *Each) {
                                           return RightWithout(Each->Position);
                                         }));
}

} // namespace locfuzz
