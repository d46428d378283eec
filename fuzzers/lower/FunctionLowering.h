// Lowers one routine, in the shapes that Clang gives to the same C.
//
// In SSA form, each block with several predecessors first gets a PHI for every
// local in scope. At the end, the PHIs whose inputs are all the same are
// removed. Every other PHI gets a debug record, even if nothing else uses it,
// so the records are right at every point.

#ifndef LOCFUZZ_FUZZERS_LOWER_FUNCTIONLOWERING_H
#define LOCFUZZ_FUZZERS_LOWER_FUNCTIONLOWERING_H

#include "fuzzers/lower/ModuleLowering.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/IRBuilder.h"
#include <deque>
#include <utility>

namespace locfuzz::fuzzers {

class FunctionLowering {
public:
  FunctionLowering(ModuleLowering &Unit, const Routine &R, llvm::Function &F);
  void run();

private:
  struct Local {
    llvm::DILocalVariable *Description = nullptr;
    /// Null if the local is an SSA value.
    llvm::Value *Address = nullptr;
    bool HasLifetime = false;
  };

  /// The SSA value of each slot, in its storage type.
  using State = llvm::SmallVector<llvm::Value *, 24>;

  /// A block that statements branch to.
  struct Target {
    llvm::BasicBlock *Start;
    /// How many locals are in scope there.
    size_t Depth;
    llvm::SmallVector<std::pair<llvm::BasicBlock *, State>, 2> Edges;
    llvm::SmallVector<std::pair<unsigned, llvm::PHINode *>> Phis;
  };

  /// Opens a scope, and at its end closes the lifetimes that began in it.
  class ScopeGuard;

  // Control flow and SSA form (LowerFlow.cpp).
  Target &newTarget();
  void addEdge(Target &To);
  /// Branches to \p To, and ends the lifetimes of the locals that go out of
  /// scope.
  llvm::Instruction *jump(Target &To);
  void branch(const Expr &Condition, Target &Then, Target &Else);
  llvm::Instruction *branch(llvm::Value *Condition, Target &Then, Target &Else);
  /// Falls through into \p T and continues there. \p MoreEdges says that more
  /// jumps to it will be lowered later.
  void enter(Target &T, bool MoreEdges = false);
  bool isOpen() const { return B.GetInsertBlock(); }
  void endLifetimes(size_t Depth);
  void finishReturns();
  void finishPhis();

  // Statements (LowerStmt.cpp).
  void setLine(unsigned Line, unsigned Column = 1);
  void lowerParameters();
  void lowerStatements(const Block &Body);
  void lowerBody(const Block &Body);
  void lowerStmt(const Stmt &S);
  void lowerDeclaration(const Stmt &S);
  void lowerIf(const Stmt &S);
  void lowerLoop(const Stmt &S);
  void lowerSwitch(const Stmt &S);
  void lowerReturn(const Stmt &S);
  Local &declare(unsigned Slot, const Variable &V, llvm::Value *Address);
  void describeAddress(const Local &L);
  void setLocal(unsigned Slot, llvm::Value *Stored);

  // Memory (LowerExpr.cpp).
  llvm::Value *allocate(const DataType &Ty);
  bool isInRegister(const Expr &E) const {
    return E.Kind == Op::Local && !Locals[E.Slot].Address;
  }
  llvm::Value *offset(const Expr &E);
  llvm::Value *leafAddress(llvm::Value *Base, const DataType &Ty, unsigned I);
  llvm::Value *address(const Expr &Place);
  llvm::Value *load(const Expr &Place);
  void store(const Expr &Place, llvm::Value *V);
  llvm::Value *toStorage(llvm::Value *V);
  llvm::StoreInst *storeAt(llvm::Value *Address, const DataType &Ty,
                           llvm::Value *V);
  void storeLeaf(llvm::Value *Base, const DataType &Ty, unsigned I,
                 llvm::Value *V);
  /// Builds the struct or array \p E in fresh memory at \p Address.
  void initialise(llvm::Value *Address, const Expr &E);
  void copy(llvm::Value *To, llvm::Value *From, const DataType &Ty);

  // Values (LowerExpr.cpp).
  /// Lowers \p E without converting it. For a struct this gives its address,
  /// and for a comparison it may give an i1.
  llvm::Value *rawValue(const Expr &E);
  llvm::Value *valueAs(const Expr &E, const DataType &Ty);
  llvm::Value *lowerCall(const Expr &E, llvm::Value *Result = nullptr);
  llvm::Value *lowerVector(const Expr &E);
  llvm::Value *lowerBinary(const Expr &E);
  llvm::Value *lowerLogical(const Expr &E);
  llvm::Value *lowerSelect(const Expr &E);
  llvm::Value *withFlags(llvm::Value *V, const Expr &E);

  ModuleLowering &Unit;
  const Routine &R;
  llvm::Function &F;
  llvm::IRBuilder<> B;
  llvm::DILocalScope *Scope;
  const llvm::SmallVector<unsigned> Escaped;
  llvm::AllocaInst *LastAlloca = nullptr;
  /// The value of the latest assignment, if C writes that as `a op= b`.
  const Expr *Update = nullptr;

  llvm::SmallVector<Local, 24> Locals;
  /// The slots in scope, innermost last.
  llvm::SmallVector<unsigned, 24> InScope;
  State Current;
  std::deque<Target> Targets;
  llvm::SmallDenseMap<unsigned, Target *> Labels;
  llvm::SmallDenseMap<const Stmt *, Target *> Cases;
  Target *BreakTo = nullptr, *ContinueTo = nullptr;
  llvm::SmallVector<llvm::ReturnInst *> Returns;
};

} // namespace locfuzz::fuzzers

#endif
