#include "fuzzers/model/Legalise.h"
#include "fuzzers/model/Checker.h"

using namespace llvm;

namespace locfuzz::fuzzers {

static constexpr unsigned MaxRounds = 48;

/// Each repair leaves an operation fewer ways to fail, so a finite number of
/// repairs is enough.
static void repairOperation(Expr &E) {
  Expr &Last = E.Operands.back();
  if (isFloat(E.Ty.Element) || E.Kind == Op::PostDecrement) {
    E = Expr(E.Operands[0]);
  } else if (E.Kind == Op::Negate) {
    E.Kind = Op::Complement;
  } else if (isShift(E.Kind) && Last.Kind != Op::Constant &&
             Last.Kind != Op::And) {
    Last = {Op::And, {Last, constant(15)}};
  } else if (isShift(E.Kind) && Last.Kind == Op::And &&
             Last.Operands[1] != constant(15)) {
    Last.Operands[1] = constant(15);
  } else if (E.Kind == Op::Div || E.Kind == Op::Rem) {
    Last = constant(7);
  } else if (E.Ty.isVector()) {
    E.Kind = Op::Xor;
  } else {
    // Compute in the unsigned type, which wraps. It comes next in Scalar.
    E.Operands[0] = castTo(Scalar(unsigned(E.Ty.Element) + 1), E.Operands[0]);
  }
}

static void repairBounds(Expr &E) {
  const DataType &Base = E.Operands[0].Ty;
  Expr &Index = E.Operands[1];
  if (Base.isPointer() || Index.Kind == Op::And)
    Index = constant(0);
  else
    Index = {Op::And, {Index, constant(bit_floor(Base.Count) - 1)}};
}

static void repairLength(Program &P, const Stmt *Culprit) {
  for (Block *B : blocksOf(P))
    for (size_t I = 0; I != B->size(); ++I)
      if (&(*B)[I] == Culprit)
        return unwrap(*B, I);
}

static void repair(Program &P, const Fault &F) {
  switch (F.Why) {
  case Fault::Operation:
    return repairOperation(*F.Where);
  case Fault::Bounds:
    return repairBounds(*F.Where);
  case Fault::Length:
    return repairLength(P, F.Culprit);
  case Fault::Conversion:
  case Fault::Recursion:
    *F.Where = constant(1);
  }
}

static bool isWithinLimits(const Program &P) {
  size_t Nodes = 0;
  auto Count = [&](const auto &) { ++Nodes; };
  for (const Global &G : P.Globals) {
    walkExpr(G.Init, Count);
    if (G.Name >= MaxName)
      return false;
  }
  for (const Routine &R : P.Routines) {
    walkStmts(R.Body, Count);
    walkExprs(R.Body, Count);
    if (R.Name >= MaxName || unusedName(R) > MaxName)
      return false;
  }
  return Nodes <= MaxNodes;
}

std::optional<Execution> legalise(Program &P) {
  for (unsigned Round = 0; Round != MaxRounds; ++Round) {
    if (check(P))
      continue;
    Execution Run = evaluate(P);
    if (!Run.Failure)
      return isWithinLimits(P) ? std::optional(std::move(Run)) : std::nullopt;
    repair(P, *Run.Failure);
  }
  return std::nullopt;
}

bool isLegal(Program &P) {
  return isWithinLimits(P) && !check(P) && !evaluate(P).Failure;
}

} // namespace locfuzz::fuzzers
