#include "harness/triage/Mechanism.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/InstIterator.h"

namespace locfuzz {
namespace {

using namespace oracles;

const char *const Replaced = "a value is replaced by another that differs";

/// Whether the block or instruction that had this address is still there.
bool survives(const Module &M, const void *Id) {
  for (const Function &F : M)
    for (const BasicBlock &Block : F)
      if (&Block == Id ||
          any_of(Block, [&](const Instruction &I) { return &I == Id; }))
        return true;
  return false;
}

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
  if (T.RecordsBefore.Records.contains(Wrong.Id) ||
      T.Before.Within.size() != T.After.Within.size())
    return nullptr;
  unsigned Index = Position(T.After.Within, Wrong, false);
  return Index < T.Before.Within.size() ? T.Before.Within[Index].get()
                                        : nullptr;
}

/// Follows the values that differ down to where the difference starts.
std::string valueChange(const Assignment &Old, unsigned OldIndex,
                        const Assignment &New, unsigned NewIndex) {
  const ValueFacts &Was = Old.Values[OldIndex], &Is = New.Values[NewIndex];
  if (!Was.Bits)
    return "an unavailable value is given a wrong one";
  if (Was.Opcode == ValueFacts::Constant && Is.Opcode == ValueFacts::Constant)
    return OldIndex < Old.OperandCount
               ? "the record's constant is changed"
               : "a constant operand is changed in place";
  if (Was.Id != Is.Id) {
    if (Is.Opcode == ValueFacts::Constant)
      return "a value is replaced by a constant that differs";
    if (any_of(Was.Operands,
               [&](unsigned I) { return Old.Values[I].Id == Is.Id; }))
      return "a value is replaced by its own operand";
  }
  if (Was.Opcode == Is.Opcode && Was.Variant == Is.Variant &&
      Was.Operands.size() == Is.Operands.size())
    for (auto [Left, Right] : zip(Was.Operands, Is.Operands))
      if (const auto &A = Old.Values[Left].Bits, &B = New.Values[Right].Bits;
          A && B && A->getBitWidth() == B->getBitWidth() && *A != *B &&
          (Was.Id == Is.Id || Old.Values[Left].Id != New.Values[Right].Id))
        return valueChange(Old, Left, New, Right);

  if (Was.Id != Is.Id)
    return Replaced;
  // What reaches a PHI, a load or a call is another value too.
  return Was.Opcode == Is.Opcode && Was.Variant == Is.Variant
             ? Replaced
             : "an operation is changed in place";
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

/// The same record gives another value.
std::string recordChange(const Assignment &Old, const Assignment &New) {
  if (Old.Is == Record::Kill)
    return "an unavailable value is given a wrong one";
  if (Old.Offset != New.Offset || Old.Size != New.Size)
    return "the record is split into fragments wrongly";
  if (hasOtherPhi(Old, New))
    return Replaced;
  if (Old.Expression != New.Expression || Old.OperandCount != New.OperandCount)
    return hasSameOperands(Old, New)
               ? "the expression is changed, and its operands are not"
               : "the expression is rewritten wrongly";
  SmallVector<unsigned> Changed;
  for (unsigned I = 0; I < Old.OperandCount; ++I)
    if (const auto &A = Old.Values[I].Bits, &B = New.Values[I].Bits;
        !A || !B || A->getBitWidth() != B->getBitWidth() || *A != *B)
      Changed.push_back(I);
  if (Changed.size() == 2 &&
      New.Values[Changed[0]].Id != New.Values[Changed[1]].Id &&
      Old.Values[Changed[0]].Id == New.Values[Changed[1]].Id &&
      Old.Values[Changed[1]].Id == New.Values[Changed[0]].Id)
    return "the record's operands change places";
  return Changed.empty() ? "the record is moved to where it is wrong"
                         : valueChange(Old, Changed[0], New, Changed[0]);
}

std::string memoryChange(const Transition &T, const Assignment *Right,
                         const Assignment &Wrong) {
  if (Right && Right->Is != Record::InMemory)
    return "the variable is placed in memory that does not hold it";
  if (Wrong.Values[0].Opcode == ValueFacts::Argument &&
      T.After.Timing != Verdict::Early)
    return "a store to a by-value or returned struct is lost, and its memory "
           "is "
           "still shown";
  Writer Was = T.Before.Written, Is = T.After.Written;
  if (Right && Right->Values[0].Id != Wrong.Values[0].Id)
    return "the variable shares its memory with another";
  if (Is.Is != Writer::None &&
      (T.After.Timing == Verdict::Early ||
       (Is.Id != Was.Id && T.After.Timing != Verdict::Stale)))
    return "the variable's memory is written too early";
  if (Is.Is != Writer::None && Is.Id == Was.Id &&
      T.After.Timing == Verdict::NeverHeld)
    return Replaced;
  if (survives(T.M, Was.Id))
    return "a store is moved or shortened, and the memory is still shown";
  return Was.Is == Writer::IndexedStore
             ? "a store with a variable index is removed, and the memory is "
               "still shown"
             : "a store is removed, and the memory is still shown";
}

/// Another record is in force than before.
std::string orderChange(const Transition &T, const Assignment *Right,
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
    if (T.RecordsAfter.Records.contains(Right->Id))
      return "a record is no longer reached in time, so an older value shows";
    return survives(T.M, Right->Block)
               ? "a record is deleted, so an older value shows"
               : "a record is deleted with its block, so an older value shows";
  }
  bool IsCopy = !T.RecordsBefore.Records.contains(Wrong.Id);
  if (IsCopy && Right && !RightStillRuns &&
      !T.RecordsAfter.Records.contains(Right->Id))
    return recordChange(*Right, Wrong);
  return IsCopy ? "a record is made where the assignment does not happen"
                : "a record is moved to where the assignment does not happen";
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
  switch (Wrong.FlawedOpcode) {
  case Instruction::SDiv:
    return Either(Instruction::SDiv, DW_OP_div);
  case Instruction::Xor:
    return Either({}, DW_OP_not);
  case Instruction::Add:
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

  // A flaw may lie dormant in an old record that this pass merely uncovers.
  bool Same = Right && Right->Id == Wrong->Id;
  bool Rewritten =
      T.RecordsBefore.Records.lookup(Wrong->Id) != Wrong->Expression;
  bool Stale = !Same && T.After.Timing == Verdict::Stale;
  // Nor is a flaw the cause if it only shows because an operand is another now.
  bool Reassigned =
      Same &&
      (Rewritten ? hasOtherPhi(*Right, *Wrong) && Wrong->Values[0].Bits &&
                       Wrong->Values[0].Bits->getBitWidth() == 1
                 : Wrong->OperandCount > 1 && !hasSameOperands(*Right, *Wrong));
  std::string Mechanism;
  if (T.After.Is == Sighting::Unavailable && !Same) {
    Mechanism = "a record is given a value that is not defined there";
  } else if (!Wrong->Flaw.empty() && !Reassigned &&
             (Same || (Rewritten && !Stale))) {
    // One function salvages for every pass, so its bugs are not the pass's.
    if (isSalvaged(T, *Wrong)) {
      Result.Signature = ("salvage: " + Wrong->Flaw).str();
      return Result;
    }
    Mechanism = Wrong->Flaw;
  } else if (Wrong->Is == Record::InMemory) {
    Mechanism = memoryChange(T, Right, *Wrong);
  } else if (Right && Right->Is == Record::InMemory &&
             T.After.Timing == Verdict::Stale) {
    // Any pass that touches a store may make the analysis give the memory up.
    if (T.Before.Written.Is == Writer::IndexedStore) {
      Result.Signature = "assignment tracking: a store with a variable index "
                         "is forgotten, so an older value shows";
      return Result;
    }
    Mechanism = "the variable leaves memory, and an older value shows";
  } else if (Same && Right->Interval == Wrong->Interval) {
    Mechanism = recordChange(*Right, *Wrong);
  } else {
    Mechanism = orderChange(T, Right, *Wrong);
  }
  Result.Signature = Result.Pass + ": " + Mechanism;
  return Result;
}

} // namespace locfuzz
