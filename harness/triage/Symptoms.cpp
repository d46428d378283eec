#include "harness/triage/Symptoms.h"
#include "harness/triage/Flaws.h"
#include "oracles/emulate/Abi.h"
#include "oracles/step/Stepper.h"
#include "llvm/BinaryFormat/Dwarf.h"

namespace locfuzz {
using namespace oracles;
using namespace dwarf;

uint64_t firstWrongBit(const Mismatch &M) {
  return M.Part->Offset +
         (M.Expected ? ((*M.Expected ^ M.Shown) & M.Available).countr_zero()
                     : 0);
}

static ArrayRef<Operation> wrongPiece(const Suspect &Of) {
  return Of.location().operationsAt(firstWrongBit(*Of.What));
}

bool uses(const Suspect &Of, unsigned Code) {
  return hasOperator(wrongPiece(Of), Code);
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
/// What the wrong location gave in its function before the stop, in force or
/// not.
struct Biography {
  bool WasRight = false;
  /// It stopped being right as the stack pointer moved.
  bool StackMoved = false;
  bool RightAtStop = false;
  const LocationEntry *CallSiteValue = nullptr;
};
} // namespace

static Biography follow(const Subject &S, const Suspect &Of,
                        const LocationEntry &Where,
                        bool TrueEntryValues = false) {
  const Binary &Code = Of.In->Code;
  const Mismatch &M = *Of.What;
  const Image::FunctionRange *Home = Code.Linked.functionAt(M.FrameAddress);
  Biography Life;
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
    if (Life.RightAtStop && !Right)
      Life.StackMoved = Stack != LastStack;
    LastStack = Stack;
    Life.WasRight |= Life.RightAtStop = Right;
    Life.CallSiteValue = Context.CallSiteValue;
    Over = When == M.When && Address == M.FrameAddress;
  };
  Judge Unheard(S.Ref);
  consumeError(stepProgram(Code.Linked, *Code.Info, Code.Route, Unheard,
                           {TrueEntryValues, OnFrame}));
  return Life;
}

/// The location would be right if it read the stack where it only points to it.
static bool lacksLoad(const Subject &S, const Suspect &Of,
                      unsigned StackPointer) {
  auto IsSlot = [&](const Operation &Op) {
    return Op.Code == DW_OP_bregx && Op.A == StackPointer;
  };
  if (!hasOperator(wrongPiece(Of), DW_OP_stack_value) ||
      none_of(wrongPiece(Of), IsSlot))
    return false;
  LocationEntry Loading;
  Loading.Pieces = Of.location().Pieces;
  for (LocationEntry::Piece &Piece : Loading.Pieces)
    if (Operation *Slot = find_if(Piece.Operations, IsSlot);
        Slot != Piece.Operations.end())
      Piece.Operations.insert(Slot + 1, {DW_OP_deref});
  return follow(S, Of, Loading).RightAtStop;
}

/// A value that is "in" the zero register is followed through copies of that.
static bool hasBeenInZeroRegister(const Suspect &Of, unsigned Register) {
  bool Found = false;
  Of.In->Code.Info->forEachLocal([&](const DebugInfo::Local &Each) {
    if (Each.Var == Of.What->Var)
      for (const LocationEntry &Entry : Each.Entries)
        Found |=
            showsStackPointer(Entry.operationsAt(firstWrongBit(*Of.What)),
                              Register, /*IsValue=*/false, /*IsPointer=*/true);
  });
  return Found && Of.What->Part->Reads != Leaf::Pointer;
}

std::optional<Symptom> findSymptom(const Subject &S, const Suspect &Of,
                                   const Sighting &InIR) {
  const Mismatch &M = *Of.What;
  const Assignment *Record = InIR.inForce();
  ArrayRef<Operation> Piece = wrongPiece(Of);
  unsigned StackPointer = abiOf(*S.U.Config.Target).StackPointer;
  if (lacksLoad(S, Of, StackPointer))
    return Symptom{
        "asm-printer",
        "an expression uses a spill slot's address in place of its contents"};
  // AArch64's zero register has the DWARF number of its stack pointer.
  bool HasZero = S.U.Config.Target->ZeroRegisterIsStackPointer,
       IsPointer = M.Part->Reads == Leaf::Pointer;
  if (HasZero &&
      (showsStackPointer(Piece, StackPointer, /*IsValue=*/false, IsPointer) ||
       (M.Result != Verdict::Stale && hasBeenInZeroRegister(Of, StackPointer))))
    return Symptom{"asm-printer",
                   "the zero register is described as the stack pointer"};

  if (hasOperator(Piece, DW_OP_entry_value) &&
      follow(S, Of, Of.location(), /*TrueEntryValues=*/true).RightAtStop) {
    const LocationEntry *Passed = follow(S, Of, Of.location()).CallSiteValue;
    return Symptom{
        "asm-printer",
        HasZero && Passed &&
                showsStackPointer(Passed->operationsAt(0), StackPointer,
                                  /*IsValue=*/true, IsPointer)
            ? "a call-site value describes the zero register as the stack "
              "pointer"
        : isRightBelow(M, 8)
            ? "a call-site value has the wrong upper bits"
            : "a call-site value is not what the caller passed"};
  }

  bool Computed = hasOperator(Piece, DW_OP_stack_value);
  if (Computed && S.Ref.PointerBits == 32 &&
      !hasOperator(Piece, DW_OP_convert) && isRightBelow(M, 32) &&
      Piece.data() == Of.location().operationsAt(M.Part->Offset).data())
    return Symptom{"asm-printer",
                   "a 64-bit value is computed on DWARF's 32-bit stack"};

  // A value that the IR does not keep in memory has been spilled there.
  bool Reads =
      hasOperator(Piece, DW_OP_deref) || hasOperator(Piece, DW_OP_deref_size) ||
      (!Computed &&
       (hasOperator(Piece, DW_OP_bregx) || hasOperator(Piece, DW_OP_fbreg)));
  if (Reads && Record && Record->Is != Record::InMemory &&
      InIR.Is == Sighting::Right)
    if (Biography Life = follow(S, Of, Of.location()); Life.WasRight)
      return Symptom{"livedebugvalues",
                     Life.StackMoved
                         ? "the stack pointer moves, and a spill slot's offset "
                           "does not follow"
                         : "a spill slot is overwritten and still shown",
                     true};
  return {};
}

} // namespace locfuzz
