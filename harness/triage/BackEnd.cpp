// Leaving out passes finds the one that a fault needs, which may only have made
// the code that another pass gets wrong. So what can be seen comes first.
#include "harness/triage/BackEnd.h"
#include "harness/triage/Flaws.h"
#include "harness/triage/Search.h"
#include "harness/triage/Signature.h"
#include "harness/triage/Symptoms.h"
#include "harness/triage/Trials.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"

namespace locfuzz {
using namespace oracles;

namespace {

/// One suspect, with what the back end did to its function.
struct Case {
  const Subject &S;
  Suspect &Of;
  /// How the variable reads in the IR that instruction selection is given.
  const Sighting &InIR;
  /// Never empty. The first is instruction selection.
  SmallVector<const MachineLog::Entry *> Entries;
  bool InstrRef;

  const Mismatch &probe() const { return *Of.What; }
  MachineLog::Listing listing(const MachineLog::Entry *At) const {
    return At->Listings.lookup(probe().Var);
  }

  void blame(const MachineLog::Entry *At, StringRef Pass, StringRef Mechanism,
             bool PerPipeline) {
    Diagnosis &D = Of.Cause;
    D.Pass = Pass;
    D.PerPipeline = PerPipeline || Mechanism.contains("DBG_PHI");
    D.Signature = (genericPassName(Pass) +
                   (!PerPipeline ? ""
                    : InstrRef   ? " (instr-ref)"
                                 : " (dbg-value)") +
                   ": " + Mechanism)
                      .str();
    const auto *It = find(Entries, At);
    D.Before = It != Entries.begin() ? listing(*std::prev(It)).Text
               : InIR.inForce()      ? InIR.inForce()->print()
                                     : "";
    D.After =
        At ? listing(At).Text : Of.location().print(S.U.Config.Target->Triple);
    D.Change = (At ? At : Entries.back())->Change;
  }
  void blame(const MachineLog::Entry *At, StringRef Mechanism) {
    blame(At, At->Pass, Mechanism, false);
  }
  void blame(const Symptom &Found) {
    auto *It = find_if(Entries, [&](const MachineLog::Entry *Each) {
      return Each->Pass == Found.Pass;
    });
    blame(It == Entries.end() ? nullptr : *It, Found.Pass, Found.Mechanism,
          Found.PerPipeline);
  }
};

using Selected = MachineLog::Listing::Selected;

/// How many of \p All give the wrong bit between the same two calls as \p Like.
size_t countBeside(const Case &C, ArrayRef<Selected> All,
                   const Selected &Like) {
  return count_if(
      All, [&, Bit = firstWrongBit(C.probe())](const Selected &Each) {
        return Each.Block == Like.Block && Each.AfterCall == Like.AfterCall &&
               Bit - Each.Bits.OffsetInBits < Each.Bits.SizeInBits;
      });
}

/// The record in force has no debug instruction between the same two calls.
bool isSelectedLate(const Case &C) {
  const Assignment *Right = C.InIR.inForce();
  if (C.probe().Result != Verdict::Stale || !Right ||
      Right->Is == Record::InMemory)
    return false;
  // Assignment tracking makes records up, so those that ran are counted too.
  SmallVector<Selected> Ran;
  SmallPtrSet<const void *, 4> Seen;
  for (const auto &Each : C.InIR.Log)
    if (Seen.insert(Each->Id).second)
      Ran.push_back({Each->Block, Each->AfterCall, {Each->Size, Each->Offset}});
  Selected Here{Right->Block, Right->AfterCall};
  MachineLog::Listing Own = C.listing(C.Entries[0]);
  // An earlier record that is late may make up the number.
  return countBeside(C, Own.Stretches, Here) < countBeside(C, Ran, Here) ||
         any_of(
             Own.Records,
             [&](const Selected &Each) {
               return Each.Block == Here.Block &&
                      Each.AfterCall < Here.AfterCall &&
                      countBeside(C, Own.Records, Each) &&
                      !countBeside(C, Own.Stretches, Each);
             });
}

/// Some stretch lacks a debug instruction that an earlier one of its block has.
bool isSelectedEarly(const Case &C) {
  MachineLog::Listing Own = C.listing(C.Entries[0]);
  auto Selection = [&](const Selected &At) {
    return countBeside(C, Own.Stretches, At);
  };
  auto Records = [&](const Selected &At) {
    return countBeside(C, Own.Records, At);
  };
  // Of two equal records one is dropped, which may hide the surplus.
  return C.probe().Result == Verdict::Early &&
         any_of(Own.Records, [&](const Selected &Record) {
           return Selection(Record) < Records(Record) &&
                  any_of(
                      Own.Stretches,
                      [&](const Selected &Each) {
                        return Each.Block == Record.Block &&
                               Each.AfterCall < Record.AfterCall &&
                               Selection(Each) >
                                   std::min<size_t>(Records(Each), 1);
                      });
         });
}

/// Faults that need no further compilation to be told.
bool blameAtSight(Case &C) {
  const Assignment *Record = C.InIR.inForce();
  auto HasOtherWidth = [&](const auto &Each) {
    return Each->Is == Record::Computed &&
           any_of(ArrayRef(Each->Values).take_front(Each->OperandCount),
                  [&](const ValueFacts &V) {
                    return V.Bits &&
                           V.Bits->getBitWidth() != C.S.Ref.PointerBits;
                  });
  };
  MachineLog::Listing Final = C.listing(C.Entries.back());
  if (std::optional<Symptom> Found = findSymptom(C.S, C.Of, C.InIR))
    C.blame(*Found);
  else if (C.Of.location().Kind != LocationEntry::List && Final.Count &&
           (C.InIR.Is == Sighting::Unavailable || Final.Undefined ||
            (C.probe().Result == Verdict::Early && Final.Count > 1 &&
             !isSelectedEarly(C))))
    C.blame({"asm-printer",
             "a location for part of a scope is given for all of it"});
  else if (C.probe().Var->IsParameter && C.probe().Result != Verdict::Stale &&
           C.InIR.Is == Sighting::Unavailable &&
           C.Of.location().Low ==
               C.Of.In->Code.Linked.functionAt(C.probe().FrameAddress)->Start)
    C.blame({"asm-printer", "a parameter's first location is extended back to "
                            "the function's start"});
  else if (isSelectedLate(C))
    C.blame(C.Entries[0],
            "a record is dropped or emitted late, so an older value shows");
  else if (isSelectedEarly(C))
    C.blame(
        C.Entries[0],
        "a record is emitted before an earlier call, so a later value shows");
  else if (!firstWideOperator(
                C.Of.location().operationsAt(firstWrongBit(C.probe())))
                .empty() &&
           C.probe().Result == Verdict::NeverHeld &&
           (any_of(C.InIR.Within, HasOtherWidth) ||
            (Record && HasOtherWidth(Record))))
    C.blame({"asm-printer",
             "an expression is evaluated at another width than in the IR"});
  return !C.Of.Cause.Pass.empty();
}

/// How \p At may have made the variable wrong. A pass that touches neither its
/// debug instructions nor what they refer to can only uncover a fault.
StringRef handlingBy(const Case &C, const MachineLog::Entry *At) {
  const auto *It = find(C.Entries, At);
  MachineLog::Listing Is = C.listing(At),
                      Was = C.listing(It == C.Entries.begin() ? At : It[-1]);
  if (Was.Phis && Is.Phis > Was.Phis)
    return "a DBG_PHI is duplicated, and then stands for another value";
  if (Is.Count != Was.Count || Is.Places != Was.Places ||
      Is.Operands != Was.Operands)
    return "debug instructions are moved, dropped or rewritten wrongly";
  const Assignment *Record = C.InIR.inForce();
  if (Is.Definitions != Was.Definitions || Is.InMemory || At->FromPlugin ||
      (Record && Record->Is == Record::InMemory))
    return "code is changed and its debug instructions are left behind";
  return "";
}

/// The fault is in no optional pass, so it is in one of the few that remain.
void blameRequiredPass(Case &C, function_ref<bool()> OtherPipelineFails) {
  const MachineLog::Entry *Selection = C.Entries[0];
  Verdict Timing = C.probe().Result;
  if (uses(C.Of, dwarf::DW_OP_entry_value))
    C.blame({"livedebugvalues",
             "an entry value stands for a register that has changed", true});
  else if (isRightWhenNarrowed(C.probe()))
    C.blame(Selection, "a narrow value is located in a wider register");
  else if (OtherPipelineFails())
    C.blame(Selection,
            Timing == Verdict::Stale
                ? "records are emitted out of order, so an older value shows"
                : "a record is given an operand that holds another value");
  else if (!C.InstrRef)
    C.blame({"virtregrewriter",
             Timing == Verdict::Stale
                 ? "an older location is not ended"
                 : "a DBG_VALUE names a place that holds another value",
             true});
  else
    C.blame({"livedebugvalues",
             Timing == Verdict::Stale
                 ? "an older location is not ended"
                 : "a value is followed to a place that holds another",
             true});
}

void blameCase(Case &C, Trials &Own, Trials &Other) {
  auto Fails = [&](const Binary &Code) { return hasFault(Code, C.probe()); };
  // Whoever loads a plugin wants to know first whether that is to blame.
  if (const MachineLog::Entry *At = Own.guiltyPlugin(C.Entries, Fails))
    return C.blame(At, handlingBy(C, At));
  if (blameAtSight(C))
    return;
  if (C.Entries.back()->HasConditionalMove)
    if (const Binary *Code = Own.withConditionalMovesMarked();
        Code && !Fails(*Code))
      return C.blame(
          {"livedebugvalues", "a conditional move is taken for a copy"});
  auto Candidates =
      filter_to_vector(C.Entries, [&](const MachineLog::Entry *Each) {
        return Each->Optional && !handlingBy(C, Each).empty();
      });
  if (const MachineLog::Entry *At = Own.bisect(Candidates, Fails))
    return C.blame(At, handlingBy(C, At));
  blameRequiredPass(C, [&] {
    return C.S.OtherPipeline && Other.whole() && Fails(*Other.whole());
  });
}

} // namespace

void blameBackEnd(const Subject &S, Witness &Observer,
                  ArrayRef<Suspect *> Suspects) {
  const Built &B = *Suspects[0]->In;
  MachineLog Log(S.Ref.Variables,
                 map_to_vector(Suspects, [](const Suspect *Each) {
                   return Each->What->Var;
                 }));
  std::vector<Sighting> InIR = searchIRPasses(
      S, Observer, Suspects,
      [&](PassWatcher &Watcher, auto Start, auto Finish) {
        OwnedModule M = loadIR(S.Optimised, S.U.Config);
        Watcher.Changes = PassWatcher::BackEndStart;
        Start(*M);
        consumeError(generateCode(S.U, B.Pipeline, *M, &Watcher).takeError());
        Finish(*M);
      },
      &Log);

  Trials Own(S, B.Pipeline);
  Trials Other(S, Log.UsedInstrRef ? pipeline::DbgValue : pipeline::InstrRef);
  for (auto [Each, Seen] : zip(Suspects, InIR)) {
    Case C{S, *Each, Seen,
           Log.of(B.Code.Linked.functionAt(Each->What->FrameAddress)->Name),
           Log.UsedInstrRef};
    if (Each->Cause.Pass.empty() && !C.Entries.empty())
      blameCase(C, Own, Other);
  }
}

void blameBackEndMiscompile(const Subject &S, const Built &B, Finding &F) {
  MachineLog Log(S.Ref.Variables, {});
  OwnedModule M = loadIR(S.Optimised, S.U.Config);
  consumeError(generateCode(S.U, B.Pipeline, *M, &Log).takeError());
  std::map<unsigned, const MachineLog::Entry *> ByPosition;
  for (const MachineLog::Entry &Each : Log.Entries)
    if (Each.Optional)
      ByPosition.try_emplace(Each.Position, &Each);
  auto Passes = to_vector(make_second_range(ByPosition));
  auto Diverges = [](const Binary &Code) { return Code.diverges(); };
  Trials Own(S, B.Pipeline);
  const MachineLog::Entry *At = Own.guiltyPlugin(Passes, Diverges);
  if (!At)
    At = Own.bisect(Passes, Diverges);
  F.Pass = At ? At->Pass : "llc";
  F.Change = At ? At->Change : 0;
  signByMessage(F);
  // What is left is mostly instruction selection, of which there are several.
  if (!At) {
    auto Selector = find_if(S.U.Config.LlcFlags, [](StringRef Flag) {
      return Flag.ends_with("-isel");
    });
    F.Signature +=
        (" for " + S.U.Config.Target->BackEnd).str() +
        (Selector == S.U.Config.LlcFlags.end() ? "" : " with " + *Selector);
  }
}

} // namespace locfuzz
