#include "harness/triage/ir/Classify.h"
#include "llvm/BinaryFormat/Dwarf.h"

namespace locfuzz {
namespace {

using namespace oracles;

/// The assignment that gave the right value before the pass, if there was one.
const Assignment *counterpart(const Transition &T, const Assignment &Wrong) {
  if (T.Probe.When.AtCall || Wrong.Interval < T.Probe.When.Interval)
    return T.Before.inForce();
  // Between calls, it is the same execution of the same record, or of the
  // record of which this is a copy.
  auto Position = [](const auto &List, const Assignment &Entry, bool Own) {
    unsigned Count = 0;
    for (const auto &Each : List) {
      if (Each.get() == &Entry)
        break;
      Count += !Own || Each->Id == Entry.Id;
    }
    return Count;
  };
  unsigned Skip = Position(T.After.Within, Wrong, true);
  for (const auto &Each : T.Before.Within)
    if (Each->Id == Wrong.Id && !Skip--)
      return Each.get();
  if (T.RecordsBefore.has(Wrong.Id) ||
      T.Before.Within.size() != T.After.Within.size())
    return nullptr;
  unsigned Index = Position(T.After.Within, Wrong, false);
  return Index < T.Before.Within.size() ? T.Before.Within[Index].get()
                                        : nullptr;
}

/// Follows the values that differ down to where the difference starts. Here the
/// record is untouched, and the difference starts at a constant operand:
///
///   %m = and i32 %x, 255          %m = and i32 %x, 15
///   #dbg_value(%m, "m")     =>    #dbg_value(%m, "m")
///   %r = and i32 %m, 15
Mechanism valueChange(const Assignment &Old, unsigned OldIndex,
                      const Assignment &New, unsigned NewIndex) {
  const ValueFacts &Was = Old.Values[OldIndex], &Now = New.Values[NewIndex];
  if (!Was.Bits)
    return Mechanism::UnavailableRevived;
  if (Was.Opcode == ValueFacts::Constant && Now.Opcode == ValueFacts::Constant)
    return OldIndex < Old.OperandCount ? Mechanism::RecordConstantChanged
                                       : Mechanism::ConstantOperandChanged;
  if (Was.Id != Now.Id) {
    if (Now.Opcode == ValueFacts::Constant)
      return Mechanism::ValueReplacedByConstant;
    if (any_of(Was.Operands,
               [&](unsigned I) { return Old.Values[I].Id == Now.Id; }))
      return Mechanism::ValueReplacedByOperand;
  }
  if (Was.Opcode == Now.Opcode && Was.Variant == Now.Variant &&
      Was.Operands.size() == Now.Operands.size())
    for (auto [Left, Right] : zip(Was.Operands, Now.Operands))
      if (const auto &A = Old.Values[Left].Bits, &B = New.Values[Right].Bits;
          A && B && A->getBitWidth() == B->getBitWidth() && *A != *B &&
          (Was.Id == Now.Id || Old.Values[Left].Id != New.Values[Right].Id))
        return valueChange(Old, Left, New, Right);

  if (Was.Id != Now.Id)
    return Mechanism::ValueReplaced;
  // A PHI, a load or a call that is unchanged has been given another input.
  return Was.Opcode == Now.Opcode && Was.Variant == Now.Variant
             ? Mechanism::ValueReplaced
             : Mechanism::OperationChanged;
}

/// The record is now computed from another PHI, whatever its expression has
/// become.
bool hasOtherPhi(const Assignment &Old, const Assignment &New) {
  return !Old.Values.empty() && !New.Values.empty() &&
         Old.Values[0].Id != New.Values[0].Id &&
         Old.Values[0].Opcode == Instruction::PHI &&
         New.Values[0].Opcode == Instruction::PHI;
}

bool hasSameOperands(const Assignment &Old, const Assignment &New) {
  return equal(
      ArrayRef(Old.Values).take_front(Old.OperandCount),
      ArrayRef(New.Values).take_front(New.OperandCount),
      [](const ValueFacts &A, const ValueFacts &B) { return A.Id == B.Id; });
}

/// The same record gives another value, as here through a rewritten expression:
///
///   %s = shl i32 %x, 3
///   #dbg_value(%s, "s")     =>    #dbg_value(%x, "s", DW_OP_lit2, DW_OP_shl)
Mechanism recordChange(const Assignment &Old, const Assignment &New) {
  if (Old.Kind == Record::Kill)
    return Mechanism::UnavailableRevived;
  if (Old.Offset != New.Offset || Old.Size != New.Size)
    return Mechanism::SplitWrongly;
  if (hasOtherPhi(Old, New))
    return Mechanism::ValueReplaced;
  if (Old.Expression != New.Expression || Old.OperandCount != New.OperandCount)
    return hasSameOperands(Old, New) ? Mechanism::ExpressionChanged
                                     : Mechanism::ExpressionRewritten;
  SmallVector<unsigned> Changed;
  for (unsigned I = 0; I < Old.OperandCount; ++I)
    if (const auto &A = Old.Values[I].Bits, &B = New.Values[I].Bits;
        !A || !B || A->getBitWidth() != B->getBitWidth() || *A != *B)
      Changed.push_back(I);
  if (Changed.size() == 2 &&
      New.Values[Changed[0]].Id != New.Values[Changed[1]].Id &&
      Old.Values[Changed[0]].Id == New.Values[Changed[1]].Id &&
      Old.Values[Changed[1]].Id == New.Values[Changed[0]].Id)
    return Mechanism::OperandsSwapped;
  return Changed.empty() ? Mechanism::MovedWhereWrong
                         : valueChange(Old, Changed[0], New, Changed[0]);
}

/// The variable is shown in memory that does not hold its value:
///
///   #dbg_declare(%a, "a")         #dbg_declare(%a, "a")
///   store i32 7, ptr %a     =>    call @sink()
///   call @sink()
Mechanism memoryChange(const Transition &T, const Assignment *Right,
                       const Assignment &Wrong) {
  if (Right && !Right->isInMemory())
    return Mechanism::PlacedInWrongMemory;
  if (Wrong.Values[0].Opcode == ValueFacts::Argument &&
      T.After.Timing != Verdict::Early)
    return Mechanism::ArgumentStoreLost;
  Writer Was = T.Before.Written, Now = T.After.Written;
  if (Right && Right->Values[0].Id != Wrong.Values[0].Id)
    return Mechanism::MemoryShared;
  if (Now.Kind != Writer::None &&
      (T.After.Timing == Verdict::Early ||
       (Now.Id != Was.Id && T.After.Timing != Verdict::Stale)))
    return Mechanism::WrittenEarly;
  if (Now.Kind != Writer::None && Now.Id == Was.Id &&
      T.After.Timing == Verdict::NeverHeld)
    return Mechanism::ValueReplaced;
  if (T.Ids.survives(Was.Id))
    return Mechanism::StoreMoved;
  return Was.Kind == Writer::IndexedStore ? Mechanism::IndexedStoreRemoved
                                          : Mechanism::StoreRemoved;
}

/// Another record is in force than before, as when one goes with its block:
///
///     #dbg_value(1, "n")            #dbg_value(1, "n")
///     br label %empty               br label %next
///   empty:                  =>
///     #dbg_value(2, "n")
///     br label %next
Mechanism orderChange(const Transition &T, const Assignment *Right,
                      const Assignment &Wrong) {
  const Leaf &L = *T.Probe.Part;
  auto Gives = [&](const auto &Entry) {
    return Entry->Result.known(L.Offset, L.Size).isAllOnes() &&
           Entry->Result.value(L.Offset, L.Size) == T.After.Shown;
  };
  // An older value shows because an assignment no longer takes effect, unless
  // that assignment still runs and this one follows it.
  bool RightStillRuns = Right && any_of(T.After.Log, [&](const auto &Entry) {
                          return Entry->Id == Right->Id &&
                                 Entry->Interval == Right->Interval &&
                                 Entry->Result == Right->Result;
                        });
  if (Right && !RightStillRuns && any_of(T.Before.Log, Gives)) {
    if (T.RecordsAfter.has(Right->Id))
      return Mechanism::RecordNotReached;
    return T.Ids.survives(Right->Block) ? Mechanism::RecordDeleted
                                        : Mechanism::RecordDeletedWithBlock;
  }
  bool IsCopy = !T.RecordsBefore.has(Wrong.Id);
  if (IsCopy && Right && !RightStillRuns && !T.RecordsAfter.has(Right->Id))
    return recordChange(*Right, Wrong);
  return IsCopy ? Mechanism::RecordMadeOffPath : Mechanism::RecordMovedOffPath;
}

/// Whether the flawed operator stands for an instruction that the variable was
/// computed from, as when that is salvaged, or was there already.
bool isSalvaged(const Transition &T, const Assignment &Wrong) {
  using namespace dwarf;
  auto Had = [&](const auto &Set, ArrayRef<unsigned> Codes) {
    return any_of(Codes,
                  [&](unsigned C) { return Set.contains({T.Probe.Var, C}); });
  };
  auto Either = [&](ArrayRef<unsigned> Opcodes, ArrayRef<unsigned> Operators) {
    return Had(T.RecordsBefore.Opcodes, Opcodes) ||
           Had(T.RecordsBefore.Operators, Operators);
  };
  switch (*Wrong.Flaw) {
  case Mechanism::DivNotExtended:
    return Either(Instruction::SDiv, DW_OP_div);
  case Mechanism::NotFlipsUpperBits:
    return Either({}, DW_OP_not);
  case Mechanism::ResultNotWrapped:
    return Either({Instruction::Add, Instruction::Sub, Instruction::Mul,
                   Instruction::Shl, Instruction::Xor},
                  DW_OP_stack_value);
  default:
    return true;
  }
}

} // namespace

Diagnosis diagnose(const Transition &T) {
  Diagnosis Result{T.Pass.str()};
  const Assignment *Wrong = T.After.inForce();
  if (!Wrong)
    return Result;
  const Assignment *Right = counterpart(T, *Wrong);
  Result.Before = Right ? Right->print() : "no record in force";
  Result.After = Wrong->print();

  bool Same = Right && Right->Id == Wrong->Id;
  bool Stale = !Same && T.After.Timing == Verdict::Stale;
  // A flaw in an expression is this pass's doing if the pass wrote it. One in
  // an old record that has only now come into force is not.
  auto Old = T.RecordsBefore.Expressions.find(Wrong->Id);
  bool Rewritten = Old == T.RecordsBefore.Expressions.end() ||
                   Old->second != Wrong->Expression;
  // Nor is a flaw the cause if it only shows because an operand was replaced.
  bool Reassigned =
      Same &&
      (Rewritten ? hasOtherPhi(*Right, *Wrong) && Wrong->Values[0].Bits &&
                       Wrong->Values[0].Bits->getBitWidth() == 1
                 : Wrong->OperandCount > 1 && !hasSameOperands(*Right, *Wrong));

  StringRef Component = T.Pass;
  Mechanism How;
  if (T.After.State == IRReading::Unavailable && !Same) {
    How = Mechanism::OperandNotDefined;
  } else if (Wrong->Flaw && !Reassigned && (Same || (Rewritten && !Stale))) {
    How = *Wrong->Flaw;
    // One function salvages for every pass, so its bugs are not the pass's.
    if (isSalvaged(T, *Wrong))
      Component = "salvage";
  } else if (Wrong->isInMemory()) {
    How = memoryChange(T, Right, *Wrong);
  } else if (Right && Right->isInMemory() && T.After.Timing == Verdict::Stale) {
    How = Mechanism::LeavesMemory;
    // Any pass that touches a store may make the analysis give the memory up.
    if (T.Before.Written.Kind == Writer::IndexedStore) {
      How = Mechanism::IndexedStoreForgotten;
      Component = "assignment tracking";
    }
  } else if (Same && Right->Interval == Wrong->Interval) {
    How = recordChange(*Right, *Wrong);
  } else {
    How = orderChange(T, Right, *Wrong);
  }
  Result.Signature = signatureOf(Component, How);
  return Result;
}

} // namespace locfuzz
