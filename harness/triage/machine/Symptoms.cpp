#include "harness/triage/machine/Symptoms.h"
#include "oracles/expression/Operators.h"
#include "oracles/target/Machine.h"

namespace locfuzz {
using namespace oracles;
using namespace dwarf;

uint64_t firstWrongBit(const Mismatch &M) {
  return M.Part->Offset +
         (M.Expected ? ((*M.Expected ^ M.Shown) & M.Available).countr_zero()
                     : 0);
}

static ArrayRef<Operation> wrongPiece(const Suspect &Wrong) {
  return Wrong.location().operationsAt(firstWrongBit(*Wrong.What));
}

bool uses(const Suspect &Wrong, unsigned Code) {
  return hasOperator(wrongPiece(Wrong), Code);
}

static bool isRightBelow(const Mismatch &M, unsigned Bits) {
  return Bits < M.Part->Size &&
         any_of(
             M.Acceptable,
             [&](uint64_t Value) {
               return !((Value ^ M.Shown.getRawData()[0]) &
                        maskTrailingOnes<uint64_t>(Bits));
             });
}

bool isRightWhenNarrowed(const Mismatch &M) {
  return M.Result == Verdict::NeverHeld && isRightBelow(M, 8);
}

/// Whether the stack pointer is used as a number, and not to address memory.
static bool showsStackPointer(ArrayRef<Operation> Operations, unsigned Register,
                              bool IsValue, bool IsPointer) {
  for (auto [I, Op] : enumerate(Operations))
    if (Op.A == Register && (!Op.B || !IsPointer) &&
        (Op.Code == DW_OP_regx ||
         (Op.Code == DW_OP_bregx &&
          (IsValue || hasOperator(Operations, DW_OP_stack_value)) &&
          !hasOperator(Operations.drop_front(I).take_front(2), DW_OP_deref) &&
          !hasOperator(Operations.drop_front(I).take_front(2),
                       DW_OP_deref_size))))
      return true;
  return false;
}

namespace {
/// What a location gave at each step of its function up to the wrong value's
/// stop, whether or not the DWARF said to use it there.
struct ValueHistory {
  bool WasRight = false;
  /// It stopped being right as the stack pointer moved.
  bool StackMoved = false;
  bool RightAtStop = false;
  const LocationEntry *CallSiteValue = nullptr;
};
} // namespace

static ValueHistory follow(const Check &C, const Suspect &Wrong,
                           const LocationEntry &Where,
                           bool TrueEntryValues = false) {
  const Binary &Code = Wrong.binary();
  const Mismatch &M = *Wrong.What;
  const Image::FunctionRange *Home = Code.Linked.functionAt(M.FrameAddress);
  ValueHistory History;
  bool Over = false;
  std::optional<APInt> LastStack;
  auto OnFrame = [&](const Stop &When, uint64_t Address,
                     FrameContext &Context) {
    if (Over || Code.Linked.functionAt(Address) != Home)
      return;
    ShownVariable Shown{M.Var};
    Shown.Value.reset(M.Var->Size);
    readVariable(Where, Context, Shown);
    uint64_t Mask = M.Available.getRawData()[0],
             Value = Shown.Value.value(M.Part->Offset, M.Part->Size)
                         .getRawData()[0];
    bool Right =
        Shown.Value.known(M.Part->Offset, M.Part->Size) == M.Available &&
        any_of(M.Acceptable,
               [&](uint64_t Each) { return !((Each ^ Value) & Mask); });
    std::optional<APInt> Stack =
        Context.readRegister(abiOf(*Code.Linked.Machine).StackPointer);
    if (History.RightAtStop && !Right)
      History.StackMoved = Stack != LastStack;
    LastStack = Stack;
    History.WasRight |= History.RightAtStop = Right;
    History.CallSiteValue = Context.CallSiteValue;
    Over = When == M.When && Address == M.FrameAddress;
  };
  Judge Unused(*C.Ref);
  // The same binary has been stepped to its end before.
  cantFail(stepProgram(Code.Linked, *Code.Info, Code.FirstRun, Unused,
                       {TrueEntryValues, OnFrame}));
  return History;
}

/// The location would be right if it read the stack where it only points to it.
static bool lacksLoad(const Check &C, const Suspect &Wrong,
                      unsigned StackPointer) {
  auto IsSlot = [&](const Operation &Op) {
    return Op.Code == DW_OP_bregx && Op.A == StackPointer;
  };
  if (!hasOperator(wrongPiece(Wrong), DW_OP_stack_value) ||
      none_of(wrongPiece(Wrong), IsSlot))
    return false;
  LocationEntry Loading;
  Loading.Pieces = Wrong.location().Pieces;
  for (LocationEntry::Piece &Piece : Loading.Pieces)
    if (Operation *Slot = find_if(Piece.Operations, IsSlot);
        Slot != Piece.Operations.end())
      Piece.Operations.insert(Slot + 1, {DW_OP_deref});
  return follow(C, Wrong, Loading).RightAtStop;
}

/// LiveDebugValues follows a value from the zero register into its copies, so a
/// later location can be wrong for the same reason.
static bool hasBeenInZeroRegister(const Suspect &Wrong, unsigned Register) {
  bool Found = false;
  Wrong.binary().Info->forEachLocal([&](const DebugInfo::Local &Each) {
    if (Each.Var == Wrong.What->Var)
      for (const LocationEntry &Entry : Each.Entries)
        Found |=
            showsStackPointer(Entry.operationsAt(firstWrongBit(*Wrong.What)),
                              Register, /*IsValue=*/false, /*IsPointer=*/true);
  });
  return Found && Wrong.What->Part->Reads != Leaf::Pointer;
}

std::optional<Symptom> findSymptom(const Check &C, const Suspect &Wrong,
                                   const IRReading &InIR) {
  const Mismatch &M = *Wrong.What;
  const Assignment *Record = InIR.inForce();
  ArrayRef<Operation> Piece = wrongPiece(Wrong);
  unsigned StackPointer = abiOf(*C.Work.Config.Target).StackPointer;
  if (lacksLoad(C, Wrong, StackPointer))
    return Symptom{"asm-printer", Mechanism::SpillSlotNotLoaded};
  // AArch64's zero register has the DWARF number of its stack pointer.
  bool HasZero = C.Work.Config.Target->ZeroRegisterIsStackPointer,
       IsPointer = M.Part->Reads == Leaf::Pointer;
  if (HasZero &&
      (showsStackPointer(Piece, StackPointer, /*IsValue=*/false, IsPointer) ||
       (M.Result != Verdict::Stale &&
        hasBeenInZeroRegister(Wrong, StackPointer))))
    return Symptom{"asm-printer", Mechanism::ZeroRegister};

  if (hasOperator(Piece, DW_OP_entry_value) &&
      follow(C, Wrong, Wrong.location(), /*TrueEntryValues=*/true)
          .RightAtStop) {
    const LocationEntry *Passed =
        follow(C, Wrong, Wrong.location()).CallSiteValue;
    return Symptom{"asm-printer",
                   HasZero && Passed &&
                           showsStackPointer(Passed->operationsAt(0),
                                             StackPointer,
                                             /*IsValue=*/true, IsPointer)
                       ? Mechanism::CallSiteZeroRegister
                   : isRightBelow(M, 8) ? Mechanism::CallSiteUpperBits
                                        : Mechanism::CallSiteNotPassed};
  }

  bool Computed = hasOperator(Piece, DW_OP_stack_value);
  if (Computed && C.Ref->PointerBits == 32 &&
      !hasOperator(Piece, DW_OP_convert) && isRightBelow(M, 32) &&
      Piece.data() == Wrong.location().operationsAt(M.Part->Offset).data())
    return Symptom{"asm-printer", Mechanism::WideValueOnNarrowStack};

  // A value that the IR does not keep in memory has been spilled there.
  bool Reads =
      hasOperator(Piece, DW_OP_deref) || hasOperator(Piece, DW_OP_deref_size) ||
      (!Computed &&
       (hasOperator(Piece, DW_OP_bregx) || hasOperator(Piece, DW_OP_fbreg)));
  if (Reads && Record && !Record->isInMemory() &&
      InIR.State == IRReading::Right)
    if (ValueHistory History = follow(C, Wrong, Wrong.location());
        History.WasRight)
      return Symptom{"livedebugvalues",
                     History.StackMoved ? Mechanism::StackPointerMoved
                                        : Mechanism::SpillSlotOverwritten,
                     true};
  return {};
}

} // namespace locfuzz
