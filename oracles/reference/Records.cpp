#include "oracles/reference/Records.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/CodeGen/AssignmentTrackingAnalysis.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/PassManager.h"
#include <optional>

namespace locfuzz::oracles {

/// Sets the kind and the operations of \p R, reading its expression as the back
/// end does.
static void classify(Record &R, bool IsDeclare) {
  SmallVector<Operation, 4> Operations = operationsOf(*R.Expression);
  if (none_of(Operations, [](const Operation &Op) {
        return Op.Code == dwarf::DW_OP_LLVM_arg;
      }))
    Operations.insert(Operations.begin(), {dwarf::DW_OP_LLVM_arg});
  unsigned Last = Operations.back().Code;

  if (R.Operands.empty() ||
      any_of(R.Operands, [](const Value *V) { return isa<UndefValue>(V); }))
    R.Kind = Record::Kill;
  else if (Operations.size() == (Last == dwarf::DW_OP_stack_value ? 2U : 1U) &&
           !IsDeclare)
    R.Kind = Record::Copy;
  else
    R.Kind =
        Last == dwarf::DW_OP_stack_value ? Record::Computed : Record::InMemory;
  if (R.Kind == Record::InMemory && !IsDeclare && Last == dwarf::DW_OP_deref)
    Operations.pop_back();
  R.Operations = std::move(Operations);
}

FunctionRecords::FunctionRecords(const Code &Body, const VariableTable &Table,
                                 const VariableFilter &Filter)
    : Table(Table) {
  const llvm::Function &F = *Body.Source;
  Function = F.getSubprogram() ? Table.function(F.getSubprogram()->getName())
                               : VariableTable::Unknown;

  std::vector<std::pair<unsigned, Record>> Placed;
  DenseMap<std::pair<const DILocalVariable *, const DILocation *>, unsigned>
      Ids;
  DenseMap<const DILocalVariable *, const Variable *> Wanted;
  auto Lookup = [&](const DILocalVariable *Node) {
    auto [It, New] = Wanted.try_emplace(Node);
    return New ? It->second = Filter(*Node) : It->second;
  };
  auto StepOf = [&](const Instruction *I) {
    unsigned Step = Body.Slots.lookup(I->getParent()).Index;
    while (Body.Steps[Step].Source != I)
      ++Step;
    return Step;
  };
  // Without a step, the record holds for the whole function from the point at
  // which its operand is defined.
  auto Add = [&](std::optional<unsigned> Step, const DILocalVariable *Node,
                 const DebugLoc &Place, const DIExpression *Expression,
                 auto Operands, const DbgVariableRecord *Source) {
    const Variable *Var = Lookup(Node);
    if (!Var)
      return;
    auto [It, New] =
        Ids.try_emplace({Node, Place.getInlinedAt()}, Instances.size());
    if (New) {
      Members[{Node->getScope()->getNonLexicalBlockFileScope(),
               Place.getInlinedAt()}]
          .push_back(It->second);
      Instances.push_back({Var, Node, Place.getInlinedAt()});
    }
    Record R{Record::Kill, It->second, 0, Var->Size * uint64_t(8)};
    if (auto Fragment = Expression->getFragmentInfo()) {
      R.Offset = Fragment->OffsetInBits;
      R.Size = Fragment->SizeInBits;
    }
    append_range(R.Operands, Operands);
    R.Expression = Expression;
    R.Source = Source;
    classify(R, Source && Source->isDbgDeclare());
    if (!Step) {
      auto *Definition = R.Kind == Record::Kill
                             ? nullptr
                             : dyn_cast<Instruction>(R.Operands[0]);
      Step = Definition ? StepOf(Definition) + 1 : 0;
      while (*Step + 1 < Body.Steps.size() &&
             isa<PHINode>(Body.Steps[*Step].Source))
        ++*Step;
      Step = std::min<unsigned>(*Step, Body.Steps.size() - 1);
    }
    R.Before = Body.Steps[*Step].Source;
    Placed.emplace_back(*Step, std::move(R));
  };

  // Only LLVM's own analysis can say what a #dbg_assign means. If a variable
  // has one, the analysis's result replaces all the records of that variable.
  DenseSet<const DILocalVariable *> Assigned;
  if (isAssignmentTrackingEnabled(*F.getParent()))
    for (const Step &S : Body.Steps)
      for (DbgVariableRecord &R : filterDbgVars(S.Source->getDbgRecordRange()))
        if (R.isDbgAssign() && Lookup(R.getVariable()))
          Assigned.insert(R.getVariable());
  FunctionVarLocs Tracked;
  if (FunctionAnalysisManager Analyses; !Assigned.empty())
    Tracked = DebugAssignmentTrackingAnalysis().run(
        const_cast<llvm::Function &>(F), Analyses);
  auto AddTracked = [&](std::optional<unsigned> Step, const VarLocInfo *From,
                        const VarLocInfo *To) {
    for (const VarLocInfo &Loc : make_range(From, To)) {
      const DILocalVariable *Node = Tracked.getDILocalVariable(Loc.VariableID);
      if (!Assigned.contains(Node))
        continue;
      // Whole-function locations are addresses, like a #dbg_declare's.
      if (!Step) {
        Add({}, Node, Loc.DL,
            DIExpression::append(Loc.Expr, dwarf::DW_OP_deref),
            Loc.Values.location_ops(), nullptr);
        continue;
      }
      const DbgVariableRecord *Source = nullptr;
      for (DbgVariableRecord &R :
           filterDbgVars(Body.Steps[*Step].Source->getDbgRecordRange()))
        if (R.getVariable() == Node && !R.isDbgDeclare() &&
            R.getFragment() == Loc.Expr->getFragmentInfo())
          Source = &R;
      Add(Step, Node, Loc.DL, Loc.Expr, Loc.Values.location_ops(), Source);
    }
  };
  AddTracked({}, Tracked.single_locs_begin(), Tracked.single_locs_end());
  for (auto [N, S] : enumerate(Body.Steps)) {
    AddTracked(N, Tracked.locs_begin(S.Source), Tracked.locs_end(S.Source));
    for (const DbgVariableRecord &R :
         filterDbgVars(S.Source->getDbgRecordRange()))
      if (R.isDbgDeclare() || !Assigned.contains(R.getVariable()))
        Add(R.isDbgDeclare() ? std::nullopt : std::optional<unsigned>(N),
            R.getVariable(), R.getDebugLoc(), R.getExpression(),
            R.location_ops(), &R);
  }

  stable_sort(Placed, less_first());
  for (auto &[Step, R] : Placed) {
    First.resize(Step + 1, Records.size());
    Records.push_back(std::move(R));
  }
  First.resize(Body.Steps.size() + 1, Records.size());
}

ArrayRef<LogicalFrame> FunctionRecords::framesAt(const Instruction &I) {
  const DILocation *At = I.getDebugLoc();
  Scope Innermost = At ? Scope(At->getScope(), At->getInlinedAt())
                       : Scope(I.getFunction()->getSubprogram(), nullptr);
  auto [It, New] = Frames.try_emplace(Innermost);
  for (Scope S = Innermost; New && S.first;) {
    LogicalFrame Frame{
        Table.function(cast<DILocalScope>(S.first)->getSubprogram()->getName()),
        S.second};
    for (const DIScope *Block = S.first;; Block = Block->getScope()) {
      if (auto Found = Members.find({Block, S.second}); Found != Members.end())
        append_range(Frame.Instances, Found->second);
      if (isa<DISubprogram>(Block))
        break;
    }
    It->second.insert(It->second.begin(), std::move(Frame));
    S = S.second ? Scope(S.second->getScope(), S.second->getInlinedAt())
                 : Scope();
  }
  return It->second;
}

} // namespace locfuzz::oracles
