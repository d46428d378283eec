#include "harness/triage/BackEnd.h"
#include "harness/triage/Flaws.h"
#include "harness/triage/MachineLog.h"
#include "harness/triage/Search.h"
#include "harness/triage/Signature.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"

namespace locfuzz {

using namespace oracles;

bool hasFault(const Binary &Other, const Mismatch &Probe) {
  return any_of(Other.mismatches(), [&](const Mismatch &M) {
    return M.Part == Probe.Part && M.When.AtCall == Probe.When.AtCall &&
           (M.When.Interval == Probe.When.Interval || M.Shown == Probe.Shown ||
            is_contained(M.Repeats, Probe.When.Interval));
  });
}

namespace {

/// Compiles a binary again with some optional machine passes left out.
class Trials {
public:
  Trials(const Subject &S, StringRef Pipeline) : S(S), Pipeline(Pipeline) {}

  /// Without the optional passes from \p Position on, or without that one alone
  /// if it is a plugin's. Null if that cannot be judged.
  const Binary *without(unsigned Position, bool Alone) {
    auto [It, New] = Results.try_emplace({Position, Alone});
    if (!New)
      return It->second ? &*It->second : nullptr;
    Gate Chooser(Position, Alone);
    OwnedModule M = loadIR(S.Optimised, S.U.Config);
    if (auto Object =
            expectedToOptional(generateCode(S.U, Pipeline, *M, &Chooser)))
      It->second = expectedToOptional(
          judgeBinary(std::move(*Object), *S.U.Config.Target, S.Ref));
    return without(Position, Alone);
  }

  /// The first of the optional passes among \p Entries with which \p Fails, or
  /// null if it does with none.
  const MachineLog::Entry *bisect(ArrayRef<const MachineLog::Entry *> Entries,
                                  function_ref<bool(const Binary &)> Fails) {
    auto FailsWithout = [&](unsigned Position, bool Alone) {
      const Binary *Code = without(Position, Alone);
      return Code && Fails(*Code);
    };
    SmallVector<const MachineLog::Entry *> Optional;
    for (const MachineLog::Entry *Each : Entries) {
      // Whoever loads a plugin wants to know first whether that is to blame.
      if (Each->FromPlugin && Each->Optional &&
          !FailsWithout(Each->Position, true))
        return Each;
      if (Each->Optional)
        Optional.push_back(Each);
    }
    if (Optional.empty() || FailsWithout(0, false))
      return nullptr;
    return *std::prev(std::partition_point(Optional.begin() + 1, Optional.end(),
                                           [&](const MachineLog::Entry *Each) {
                                             return !FailsWithout(
                                                 Each->Position, false);
                                           }));
  }

private:
  struct Gate final : PassWatcher {
    Gate(unsigned From, bool Alone) : From(From), Alone(Alone) {
      WantsChanges = false;
      Experiments = true;
    }
    bool allows(unsigned At) override { return Alone ? At != From : At < From; }
    unsigned From;
    bool Alone;
  };

  const Subject &S;
  StringRef Pipeline;
  std::map<std::pair<unsigned, bool>, std::optional<Binary>> Results;
};

/// One suspect, with what the back end did to its function.
struct Case {
  const Subject &S;
  Suspect &Of;
  /// How the variable reads in the IR that instruction selection is given.
  const Sighting &InIR;
  SmallVector<const MachineLog::Entry *> Entries;

  const Mismatch &probe() const { return *Of.What; }
  MachineLog::Listing listing(const MachineLog::Entry *At) const {
    return At->Listings.lookup(probe().Var);
  }
  const MachineLog::Entry *entryOf(StringRef Pass) const {
    auto *It = find_if(Entries, [&](const MachineLog::Entry *Each) {
      return genericPassName(Each->Pass) == Pass;
    });
    return It == Entries.end() ? nullptr : *It;
  }
  /// The piece of the location that gives the leaf's first wrong bit.
  ArrayRef<Operation> operations() const {
    const Mismatch &M = probe();
    uint64_t Bit = M.Part->Offset, End = 0;
    if (M.Expected)
      Bit += ((*M.Expected ^ M.Shown) & M.Available).countr_zero();
    for (const LocationEntry::Piece &Piece : Of.location().Pieces)
      if (End += Piece.Size; Bit < End || !Piece.Size)
        return Piece.Operations;
    return {};
  }
  bool uses(unsigned Code) const {
    return any_of(operations(),
                  [&](const Operation &Op) { return Op.Code == Code; });
  }
  /// The leaf is right in its low \p Bits, and only there.
  bool rightBelow(unsigned Bits) const {
    const Mismatch &M = probe();
    auto Agrees = [&](uint64_t Value) {
      return !((Value ^ M.Shown.getRawData()[0]) &
               maskTrailingOnes<uint64_t>(Bits));
    };
    return Bits < M.Part->Size && any_of(M.Acceptable, Agrees);
  }

  void blame(const MachineLog::Entry *At, StringRef Pass,
             const Twine &Mechanism) {
    Diagnosis &D = Of.Cause;
    D.Pass = At ? StringRef(At->Pass) : Pass;
    D.Signature = (genericPassName(D.Pass) + ": " + Mechanism).str();
    if (Entries.empty())
      return;
    const auto *It = find(Entries, At);
    D.Before = It != Entries.begin() ? listing(*std::prev(It)).Text
               : InIR.inForce()      ? InIR.inForce()->print()
                                     : "";
    D.After =
        At ? listing(At).Text : Of.location().print(S.U.Config.Target->Triple);
    D.Change = (At ? At : Entries.back())->Change;
  }
};

/// Faults that show in the location itself, whichever passes led up to it.
bool blameByLocation(Case &C,
                     function_ref<const Judge &()> WithTrueEntryValues) {
  using namespace dwarf;
  const Mismatch &M = C.probe();
  const Assignment *Record = C.InIR.inForce();
  if (C.uses(DW_OP_entry_value) &&
      none_of(WithTrueEntryValues().Mismatches, [&](const Mismatch &Other) {
        return Other.Part == M.Part && Other.Origin == M.Origin &&
               Other.When.AtCall == M.When.AtCall;
      })) {
    C.blame(nullptr, "asm-printer",
            C.rightBelow(8)
                ? "a call-site value has the wrong upper bits"
                : "a call-site value is not what the caller passed");
    return true;
  }
  bool Computed = C.uses(DW_OP_stack_value);
  if (Computed && C.S.Ref.PointerBits == 32 && !C.uses(DW_OP_convert) &&
      C.rightBelow(32)) {
    C.blame(nullptr, "asm-printer",
            "a 64-bit value is computed on DWARF's 32-bit stack");
    return true;
  }
  if (C.Of.location().Is != LocationEntry::List && !C.Entries.empty() &&
      C.listing(C.Entries.back()).Count &&
      (C.InIR.Is == Sighting::Unavailable ||
       C.listing(C.Entries.back()).Undefined)) {
    C.blame(nullptr, "asm-printer",
            "a location for part of a scope is given for all of it");
    return true;
  }
  if (Computed && !firstWideOperator(C.operations()).empty() &&
      M.Is == Verdict::NeverHeld &&
      (!Record || Record->Is == Record::Computed)) {
    C.blame(nullptr, "asm-printer",
            "an expression is evaluated at another width than in the IR");
    return true;
  }
  return false;
}

void blameOptionalPass(Case &C, const MachineLog::Entry *At) {
  const auto *It = find(C.Entries, At);
  MachineLog::Listing Is = C.listing(At),
                      Was = C.listing(It == C.Entries.begin() ? At : It[-1]);
  C.blame(At, "",
          Is.Count != Was.Count || Is.Operands != Was.Operands ||
                  Is.Places != Was.Places
              ? "debug instructions are moved, dropped or rewritten wrongly"
              : "code is changed and its debug instructions are left behind");
}

/// The fault needs no optional pass, so it is in one of the few that remain.
void blameRequiredPass(Case &C, function_ref<bool()> OtherPipelineFails) {
  const Mismatch &M = C.probe();
  const MachineLog::Entry *Selection =
      C.Entries.empty() ? nullptr : C.Entries[0];
  if (M.Is == Verdict::NeverHeld &&
      (C.rightBelow(32) || C.rightBelow(16) || C.rightBelow(8)))
    return C.blame(Selection, "isel",
                   "a narrow value is located in a wider register");
  if (C.uses(dwarf::DW_OP_entry_value))
    return C.blame(C.entryOf("livedebugvalues"), "livedebugvalues",
                   "an entry value stands for a register that has changed");
  if (OtherPipelineFails())
    return C.blame(
        Selection, "isel",
        M.Is == Verdict::Stale
            ? "a record is dropped or emitted late, so an older value shows"
            : "a record is emitted early or with the wrong operand");
  if (C.Of.In->Pipeline == pipeline::DbgValue ||
      !StringRef(C.listing(Selection).Text).contains("INSTR_REF"))
    return C.blame(C.entryOf("virtregrewriter"), "regalloc",
                   "a DBG_VALUE names a place that holds another value");
  C.blame(C.entryOf("livedebugvalues"), "livedebugvalues",
          C.listing(Selection).UsesPhi
              ? "a reference to a PHI is resolved to the wrong place"
              : "an instruction reference is resolved to the wrong place");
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
  std::optional<Judge> Truthful;
  for (auto [Each, Seen] : zip(Suspects, InIR)) {
    if (!Each->Cause.Pass.empty())
      continue;
    const Mismatch &M = *Each->What;
    Case C{S, *Each, Seen,
           Log.of(B.Code.Linked.functionAt(M.FrameAddress)->Name)};
    auto Fails = [&](const Binary &Code) { return hasFault(Code, M); };
    if (C.Entries.empty())
      continue;
    if (any_of(C.Entries, [](const auto *E) { return E->FromPlugin; }))
      if (const auto *At = Own.bisect(C.Entries, Fails); At && At->FromPlugin) {
        blameOptionalPass(C, At);
        continue;
      }
    if (blameByLocation(C, [&]() -> const Judge & {
          if (!Truthful)
            consumeError(stepProgram(B.Code.Linked, *B.Code.Info, B.Code.Route,
                                     Truthful.emplace(S.Ref),
                                     {.TrueEntryValues = true}));
          return *Truthful;
        }))
      continue;
    if (const MachineLog::Entry *At = Own.bisect(C.Entries, Fails))
      blameOptionalPass(C, At);
    else
      blameRequiredPass(C, [&] {
        const Binary *Code = Other.without(0, false);
        return Code && Fails(*Code);
      });
  }
}

void blameBackEndMiscompile(const Subject &S, const Built &B, Finding &F) {
  MachineLog Log(S.Ref.Variables, {});
  OwnedModule M = loadIR(S.Optimised, S.U.Config);
  consumeError(generateCode(S.U, B.Pipeline, *M, &Log).takeError());
  std::map<unsigned, const MachineLog::Entry *> ByPosition;
  for (const MachineLog::Entry &Each : Log.Entries)
    ByPosition.try_emplace(Each.Position, &Each);
  const MachineLog::Entry *At =
      Trials(S, B.Pipeline)
          .bisect(to_vector(make_second_range(ByPosition)),
                  [](const Binary &Code) { return Code.diverges(); });
  F.Pass = At ? At->Pass : "llc";
  F.Change = At ? At->Change : 0;
}

} // namespace locfuzz
