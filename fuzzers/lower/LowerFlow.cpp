// Builds the control-flow graph of a routine, and its PHIs.

#include "fuzzers/lower/FunctionLowering.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace locfuzz::fuzzers {

FunctionLowering::Target &FunctionLowering::newTarget() {
  return Targets.emplace_back(
      Target{BasicBlock::Create(Unit.Context), InScope.size()});
}

void FunctionLowering::addEdge(Target &To) {
  To.Edges.emplace_back(B.GetInsertBlock(), Current);
}

void FunctionLowering::endLifetimes(size_t Depth) {
  for (size_t I = InScope.size(); I > Depth; --I)
    if (const Local &L = Locals[InScope[I - 1]]; L.HasLifetime)
      B.CreateLifetimeEnd(L.Address);
}

Instruction *FunctionLowering::jump(Target &To) {
  if (!isOpen())
    return nullptr;
  endLifetimes(To.Depth);
  addEdge(To);
  Instruction *Branch = B.CreateBr(To.Start);
  B.ClearInsertionPoint();
  return Branch;
}

void FunctionLowering::branch(const Expr &Condition, Target &Then,
                              Target &Else) {
  if (Condition.Kind == Op::Not)
    return branch(Condition.Operands[0], Else, Then);
  if (isLogical(Condition.Kind)) {
    Target &Next = newTarget();
    bool IsAnd = Condition.Kind == Op::LogicalAnd;
    branch(Condition.Operands[0], IsAnd ? Next : Then, IsAnd ? Else : Next);
    enter(Next);
    return branch(Condition.Operands[1], Then, Else);
  }
  branch(valueAs(Condition, Scalar::Bool), Then, Else);
}

Instruction *FunctionLowering::branch(Value *Condition, Target &Then,
                                      Target &Else) {
  addEdge(Then);
  addEdge(Else);
  Instruction *Branch = B.CreateCondBr(Condition, Then.Start, Else.Start);
  B.ClearInsertionPoint();
  return Branch;
}

void FunctionLowering::enter(Target &T, bool MoreEdges) {
  jump(T);
  T.Start->insertInto(&F);
  B.SetInsertPoint(T.Start);
  if (!T.Edges.empty())
    Current = T.Edges[0].second;
  for (unsigned Slot : InScope) {
    // A local has no value while its own initialiser runs.
    if (!Current[Slot] || (!MoreEdges && all_of(T.Edges, [&](const auto &Edge) {
          return Edge.second[Slot] == Current[Slot];
        })))
      continue;
    PHINode *Phi = PHINode::Create(Current[Slot]->getType(), 2, "", T.Start);
    T.Phis.emplace_back(Slot, Phi);
    Current[Slot] = Phi;
  }
}

/// Clang sends several returns through one block, at the closing brace.
void FunctionLowering::finishReturns() {
  if (Returns.size() < 2)
    return;
  B.SetInsertPoint(BasicBlock::Create(Unit.Context, "", &F));
  setLine(Unit.Source.Spans.at(&R).LastLine);
  PHINode *Result = nullptr;
  if (!F.getReturnType()->isVoidTy())
    Result = PHINode::Create(F.getReturnType(), Returns.size(), "",
                             B.GetInsertBlock());
  for (ReturnInst *Return : Returns) {
    if (Result)
      Result->addIncoming(Return->getReturnValue(), Return->getParent());
    ReplaceInstWithInst(Return, BranchInst::Create(B.GetInsertBlock()));
  }
  B.CreateRet(Result);
}

void FunctionLowering::finishPhis() {
  // Removing a block or a PHI can delete other PHIs, so hold them by WeakVH.
  SmallVector<std::pair<unsigned, WeakVH>, 64> Phis;
  for (Target &T : Targets)
    for (auto [Slot, Phi] : T.Phis) {
      for (auto &[From, Values] : T.Edges)
        Phi->addIncoming(Values[Slot] ? Values[Slot]
                                      : PoisonValue::get(Phi->getType()),
                         From);
      Phis.emplace_back(Slot, Phi);
    }
  EliminateUnreachableBlocks(F, nullptr, /*KeepOneInputPHIs=*/true);

  for (bool Changed = true; std::exchange(Changed, false);)
    for (auto &[Slot, Handle] : Phis)
      if (auto *Phi = cast_or_null<PHINode>(Handle))
        if (Value *Only = Phi->hasConstantValue()) {
          Phi->replaceAllUsesWith(Only);
          Phi->eraseFromParent();
          Changed = true;
        }

  for (auto &[Slot, Handle] : reverse(Phis))
    if (auto *Phi = cast_or_null<PHINode>(Handle)) {
      DILocalVariable *Description = Locals[Slot].Description;
      Unit.DI.insertDbgValueIntrinsic(
          Phi, Description, Unit.DI.createExpression(),
          DILocation::get(Unit.Context, 0, 0, Description->getScope()),
          Phi->getParent()->getFirstInsertionPt());
    }
}

} // namespace locfuzz::fuzzers
