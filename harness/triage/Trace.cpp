#include "harness/triage/Trace.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/StructuralHash.h"
#include "llvm/Support/xxhash.h"

namespace locfuzz {

static void fields(auto &Field, MaybeConst<TraceEntry> auto &Entry) {
  Field.always("function", Entry.Function);
  Field.always("pass", Entry.Pass);
  Field.always("hash", Entry.Hash);
  Field.always("change", Entry.Change);
}
LOCFUZZ_DEFINE_JSON(TraceEntry)

static uint64_t hashOfText(const auto &Function) {
  std::string Text;
  raw_string_ostream OS(Text);
  Function.print(OS);
  return xxh3_64bits(Text);
}

void PassTrace::add(StringRef Function, const PassRun &Pass, uint64_t Hash) {
  if (std::exchange(Latest[Function], Hash) != Hash)
    Entries.push_back({Function.str(), Pass.Name.str(), Hash, Pass.Change});
}

void PassTrace::changedIR(const PassRun &Pass, Module &,
                          ArrayRef<Function *> Changed) {
  for (const Function *F : Changed)
    add(F->getName(), Pass,
        Scope == Code ? StructuralHash(*F, /*DetailedHash=*/true)
                      : hashOfText(*F));
}

void PassTrace::changedMIR(const PassRun &Pass, MachineFunction &MF) {
  if (Scope == Everything) {
    // Debug instructions are held aside during register allocation, and a
    // difference in them has not gone away.
    uint64_t Hash = hashOfText(MF), &Held = WithDebugInstrs[MF.getName()];
    if (none_of(MF, [](const MachineBasicBlock &Block) {
          return any_of(Block, std::mem_fn(&MachineInstr::isDebugInstr));
        }))
      return add(MF.getName(), Pass, Hash ^ Held);
    return add(MF.getName(), Pass, Held = Hash);
  }
  // Debug instructions use up virtual register numbers, so registers are
  // numbered here in the order of their first use.
  DenseMap<unsigned, unsigned> Order;
  SmallVector<uint64_t, 0> Words;
  for (const MachineBasicBlock &Block : MF) {
    for (const MachineInstr &MI : Block.instrs()) {
      if (MI.isDebugInstr() || MI.isCFIInstruction())
        continue;
      Words.push_back(MI.getOpcode());
      for (const MachineOperand &Operand : MI.explicit_operands())
        if (Operand.isImm())
          Words.push_back(Operand.getImm());
        else if (Operand.isReg() && Operand.getReg().isVirtual())
          Words.push_back(
              Order.try_emplace(Operand.getReg(), Order.size()).first->second);
        else if (Operand.isReg())
          Words.push_back(Operand.getReg());
    }
  }
  add(MF.getName(), Pass, hash_combine_range(Words));
}

void blameDifference(ArrayRef<TraceEntry> A, ArrayRef<TraceEntry> B,
                     Finding &F) {
  const TraceEntry *Guilty = nullptr;
  StringSet<> Seen;
  for (const TraceEntry &First : A) {
    if (!Seen.insert(First.Function).second)
      continue;
    auto Only = [&](ArrayRef<TraceEntry> All) {
      return to_vector(
          make_pointer_range(make_filter_range(All, [&](const TraceEntry &E) {
            return E.Function == First.Function;
          })));
    };
    auto Left = Only(A), Right = Only(B);
    // The last state that both reach.
    size_t L = 0, R = 0;
    DenseMap<uint64_t, size_t> InRight;
    for (auto [I, Entry] : enumerate(Right))
      InRight[Entry->Hash >> 1] = I + 1;
    for (auto [I, Entry] : enumerate(Left))
      if (size_t Found = InRight.lookup(Entry->Hash >> 1))
        std::tie(L, R) = std::pair(I + 1, Found);
    if (L == Left.size() && R == Right.size())
      continue;

    // If one trace has an extra pass before it meets the other's next pass, the
    // extra one acted on that side alone, and is to blame.
    auto Skips = [](const auto &Own, size_t At, const auto &Other,
                    size_t OtherAt) {
      return At + 1 < Own.size() && Own[At + 1]->Pass == Other[OtherAt]->Pass;
    };
    bool TakeRight = L == Left.size() ||
                     (R < Right.size() && Left[L]->Pass != Right[R]->Pass &&
                      Skips(Right, R, Left, L));
    const TraceEntry *Here = TakeRight ? Right[R] : Left[L];
    if (!Guilty || Here->Change < Guilty->Change) {
      Guilty = Here;
      F.Cause.Change = TakeRight ? 0 : Here->Change;
    }
  }
  if (!Guilty)
    return;
  F.Cause.Pass = Guilty->Pass;
  if (F.Seen.Function.empty())
    F.Seen.Function = Guilty->Function;
}

} // namespace locfuzz
