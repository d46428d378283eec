// Leaving out passes finds the one that a fault needs, but that pass may only
// have made the code that another gets wrong. So the rules that look at the
// location and the debug instructions come before bisection.
#include "harness/triage/machine/Blame.h"
#include "harness/compile/BackEnd.h"
#include "harness/triage/ir/Search.h"
#include "harness/triage/machine/Symptoms.h"
#include "harness/triage/machine/Trials.h"
#include "oracles/expression/Operators.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace locfuzz {
using namespace oracles;

namespace {

/// One suspect, with what the back end did to its function.
struct Case {
  const Check &Whole;
  Suspect &Wrong;
  /// How the variable reads in the IR that instruction selection is given.
  const IRReading &InIR;
  /// Never empty. The first is instruction selection.
  SmallVector<const MachineLog::Entry *> Entries;
  bool InstrRef;

  const Mismatch &probe() const { return *Wrong.What; }
  MachineLog::Listing listing(const MachineLog::Entry *At) const {
    return At->Listings.lookup(probe().Var);
  }

  void blame(const MachineLog::Entry *At, StringRef Pass, Mechanism How,
             bool PerPipeline) {
    Diagnosis &D = Wrong.Cause;
    D.Pass = Pass;
    // Only instruction referencing has DBG_PHIs.
    Wrong.PerPipeline = PerPipeline || How == Mechanism::PhiDuplicated;
    D.Signature =
        signatureOf(genericPassName(Pass) + (!PerPipeline ? ""
                                             : InstrRef   ? " (instr-ref)"
                                                          : " (dbg-value)"),
                    How);
    const auto *It = find(Entries, At);
    D.Before = It != Entries.begin() ? listing(*std::prev(It)).Text
               : InIR.inForce()      ? InIR.inForce()->print()
                                     : "";
    D.After = At ? listing(At).Text
                 : Wrong.location().print(Whole.Work.Config.Target->Triple);
    D.Change = (At ? At : Entries.back())->Change;
  }
  void blame(const MachineLog::Entry *At, Mechanism How) {
    blame(At, At->Pass, How, false);
  }
  void blame(const Symptom &Found) {
    auto *It = find_if(Entries, [&](const MachineLog::Entry *Each) {
      return Each->Pass == Found.Pass;
    });
    blame(It == Entries.end() ? nullptr : *It, Found.Pass, Found.How,
          Found.PerPipeline);
  }
};

using Place = MachineLog::Listing::Place;

/// How many of \p All give the wrong bit between the same two calls as \p Like.
size_t countBeside(const Case &Now, ArrayRef<Place> All, const Place &Like) {
  return count_if(
      All, [&, Bit = firstWrongBit(Now.probe())](const Place &Each) {
        return Each.Block == Like.Block && Each.AfterCall == Like.AfterCall &&
               Bit - Each.Bits.OffsetInBits < Each.Bits.SizeInBits;
      });
}

/// Whether the record in force has no debug instruction between the same two
/// calls, so that an older value shows at the second:
///
///   #dbg_value(%x, "n")          CALL @sink
///   call @sink()           =>    DBG_VALUE %x, "n"
bool isSelectedLate(const Case &Now) {
  const Assignment *Right = Now.InIR.inForce();
  if (Now.probe().Result != Verdict::Stale || !Right || Right->isInMemory())
    return false;
  // Assignment tracking adds locations that are not in the IR, so the count is
  // of the records that ran.
  SmallVector<Place> Ran;
  SmallDenseSet<ObjectId, 4> Seen;
  for (const auto &Each : Now.InIR.Log)
    if (Seen.insert(Each->Id).second)
      Ran.push_back({Each->Block, Each->AfterCall, {Each->Size, Each->Offset}});
  Place Here{Right->Block, Right->AfterCall};
  MachineLog::Listing Own = Now.listing(Now.Entries[0]);
  // The count may still be right if an earlier record of the block has slipped
  // past a call, and now stands in this one's place.
  return countBeside(Now, Own.Selected, Here) < countBeside(Now, Ran, Here) ||
         any_of(
             Own.Records,
             [&](const Place &Each) {
               return Each.Block == Here.Block &&
                      Each.AfterCall < Here.AfterCall &&
                      countBeside(Now, Own.Records, Each) &&
                      !countBeside(Now, Own.Selected, Each);
             });
}

/// Whether a debug instruction has moved up past a call of its block:
///
///   call @sink()                 DBG_VALUE 2, "n"
///   #dbg_value(2, "n")     =>    CALL @sink
bool isSelectedEarly(const Case &Now) {
  MachineLog::Listing Own = Now.listing(Now.Entries[0]);
  auto Selection = [&](const Place &At) {
    return countBeside(Now, Own.Selected, At);
  };
  auto Records = [&](const Place &At) {
    return countBeside(Now, Own.Records, At);
  };
  // Selection merges equal records, so more than one debug instruction between
  // two calls counts as a surplus however many records were there.
  return Now.probe().Result == Verdict::Early &&
         any_of(Own.Records, [&](const Place &Record) {
           return Selection(Record) < Records(Record) &&
                  any_of(
                      Own.Selected,
                      [&](const Place &Each) {
                        return Each.Block == Record.Block &&
                               Each.AfterCall < Record.AfterCall &&
                               Selection(Each) >
                                   std::min<size_t>(Records(Each), 1);
                      });
         });
}

/// Faults that need no further compilation to be told.
bool blameWithoutTrials(Case &Now) {
  const Assignment *Record = Now.InIR.inForce();
  auto HasOtherWidth = [&](const auto &Each) {
    return Each->Kind == Record::Computed &&
           any_of(ArrayRef(Each->Values).take_front(Each->OperandCount),
                  [&](const ValueFacts &V) {
                    return V.Bits &&
                           V.Bits->getBitWidth() != Now.Whole.Ref->PointerBits;
                  });
  };
  MachineLog::Listing Final = Now.listing(Now.Entries.back());
  if (std::optional<Symptom> Found =
          findSymptom(Now.Whole, Now.Wrong, Now.InIR))
    Now.blame(*Found);
  else if (Now.Wrong.location().Kind != LocationEntry::List && Final.Count &&
           (Now.InIR.State == IRReading::Unavailable || Final.Undefined ||
            (Now.probe().Result == Verdict::Early && Final.Count > 1 &&
             !isSelectedEarly(Now))))
    Now.blame({"asm-printer", Mechanism::SingleLocation});
  else if (Now.probe().Var->IsParameter &&
           Now.probe().Result != Verdict::Stale &&
           Now.InIR.State == IRReading::Unavailable &&
           Now.Wrong.location().Low ==
               Now.Wrong.binary()
                   .Linked.functionAt(Now.probe().FrameAddress)
                   ->Start)
    Now.blame({"asm-printer", Mechanism::ParameterExtendedBack});
  else if (isSelectedLate(Now))
    Now.blame(Now.Entries[0], Mechanism::SelectedLate);
  else if (isSelectedEarly(Now))
    Now.blame(Now.Entries[0], Mechanism::SelectedEarly);
  else if (!firstWideOperator(
                Now.Wrong.location().operationsAt(firstWrongBit(Now.probe())))
                .empty() &&
           Now.probe().Result == Verdict::NeverHeld &&
           (any_of(Now.InIR.Within, HasOtherWidth) ||
            (Record && HasOtherWidth(Record))))
    Now.blame({"asm-printer", Mechanism::EvaluatedAtOtherWidth});
  return !Now.Wrong.Cause.Pass.empty();
}

/// How \p At may have made the variable wrong. A pass that touches neither its
/// debug instructions nor what they refer to can only uncover a fault.
Mechanism handlingBy(const Case &Now, const MachineLog::Entry *At) {
  const auto *It = find(Now.Entries, At);
  MachineLog::Listing After = Now.listing(At),
                      Before =
                          Now.listing(It == Now.Entries.begin() ? At : It[-1]);
  if (Before.Phis && After.Phis > Before.Phis)
    return Mechanism::PhiDuplicated;
  if (After.Count != Before.Count || After.Places != Before.Places ||
      After.Operands != Before.Operands)
    return Mechanism::DebugInstrsChanged;
  const Assignment *Record = Now.InIR.inForce();
  if (After.Definitions != Before.Definitions || After.InMemory ||
      At->FromPlugin || (Record && Record->isInMemory()))
    return Mechanism::DebugInstrsLeftBehind;
  return Mechanism::DebugInstrsUntouched;
}

/// The fault is in no optional pass, so it is in one of the few that remain.
void blameRequiredPass(Case &Now, function_ref<bool()> OtherPipelineFails) {
  const MachineLog::Entry *Selection = Now.Entries[0];
  Verdict Timing = Now.probe().Result;
  if (uses(Now.Wrong, dwarf::DW_OP_entry_value))
    Now.blame({"livedebugvalues", Mechanism::EntryValueOutdated, true});
  else if (isRightWhenNarrowed(Now.probe()))
    Now.blame(Selection, Mechanism::NarrowInWideRegister);
  else if (OtherPipelineFails())
    Now.blame(Selection, Timing == Verdict::Stale
                             ? Mechanism::SelectedOutOfOrder
                             : Mechanism::SelectedWrongOperand);
  else if (!Now.InstrRef)
    Now.blame({"virtregrewriter",
               Timing == Verdict::Stale ? Mechanism::LocationNotEnded
                                        : Mechanism::NamesWrongPlace,
               true});
  else
    Now.blame({"livedebugvalues",
               Timing == Verdict::Stale ? Mechanism::LocationNotEnded
                                        : Mechanism::FollowedToWrongPlace,
               true});
}

void blameCase(Case &Now, BackEndTrials &Own, BackEndTrials &Other) {
  auto Try = [&](const Binary *Code) { return hasFault(Code, Now.probe()); };
  // Whoever loads a plugin wants to know first whether that is to blame.
  if (const MachineLog::Entry *At = Own.guiltyPlugin(Now.Entries, Try))
    return Now.blame(At, handlingBy(Now, At));
  if (blameWithoutTrials(Now))
    return;
  if (Now.Entries.back()->HasConditionalMove &&
      Try(Own.withConditionalMovesMarked()) == TrialResult::Gone)
    return Now.blame({"livedebugvalues", Mechanism::ConditionalMoveAsCopy});
  auto Candidates =
      filter_to_vector(Now.Entries, [&](const MachineLog::Entry *Each) {
        return Each->Optional &&
               handlingBy(Now, Each) != Mechanism::DebugInstrsUntouched;
      });
  if (const MachineLog::Entry *At = Own.bisect(Candidates, Try))
    return Now.blame(At, handlingBy(Now, At));
  blameRequiredPass(Now, [&] {
    return !Now.Whole.Options.Cautious &&
           Try(Other.whole()) == TrialResult::Shows;
  });
}

} // namespace

void blameBackEnd(const Check &C, IRObserver &Observer,
                  ArrayRef<Suspect *> Suspects) {
  MachineLog Log(
      C.Ref->Variables,
      map_to_vector(Suspects,
                    [](const Suspect *Each) { return Each->What->Var; }),
      Observer.Ids);
  std::vector<IRReading> InIR = searchBackEnd(C, Observer, Suspects, Log);

  BackEndTrials Own(C, Suspects[0]->Where->Locations);
  BackEndTrials Other(C, Log.UsedInstrRef ? Pipeline::DbgValue
                                          : Pipeline::InstrRef);
  for (auto [Each, Seen] : zip(Suspects, InIR)) {
    const Image &Linked = Each->binary().Linked;
    Case Now{C, *Each, Seen,
             Log.of(Linked.functionAt(Each->What->FrameAddress)->Name),
             Log.UsedInstrRef};
    if (Each->Cause.Pass.empty() && !Now.Entries.empty())
      blameCase(Now, Own, Other);
  }
}

namespace {
/// The first change that each optional machine pass makes.
struct OptionalPasses final : PassWatcher {
  void changedMIR(const PassRun &Pass, MachineFunction &) override {
    if (Pass.Optional)
      ByPosition.try_emplace(Pass.Position, Pass.Name.str(), "", Pass.Position,
                             Pass.Change, Pass.Optional, Pass.FromPlugin);
  }
  std::map<unsigned, MachineLog::Entry> ByPosition;
};
} // namespace

void blameBackEndMiscompile(const Check &C, Finding &F) {
  const Configuration &Config = F.Seen.Config;
  OptionalPasses Log;
  watchBackEnd(*C.U, Config.Locations, *optimisedModule(C), Log);
  SmallVector<const MachineLog::Entry *> Passes(
      make_pointer_range(make_second_range(Log.ByPosition)));
  BackEndTrials Own(C, Config.Locations);
  const MachineLog::Entry *At = Own.guiltyPlugin(Passes, hasMiscompile);
  if (!At)
    At = Own.bisect(Passes, hasMiscompile);
  F.Cause = {.Pass = At ? At->Pass : "llc", .Change = At ? At->Change : 0};
  signByMessage(F);
  if (At)
    return;
  // What is left is mostly instruction selection, which differs from one target
  // and selector to the next.
  F.Cause.Signature += (" for " + Config.Target->BackEnd).str();
  if (auto Selector =
          find_if(Config.LlcFlags,
                  [](StringRef Flag) { return Flag.ends_with("-isel"); });
      Selector != Config.LlcFlags.end())
    F.Cause.Signature += " with " + *Selector;
}

} // namespace locfuzz
