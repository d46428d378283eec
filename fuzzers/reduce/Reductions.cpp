// The ways to make a program smaller. An edit may leave the program invalid,
// because legalise() runs afterwards. That replaces each use of something
// deleted by the value that it had, and drops what is no longer used.

#include "fuzzers/reduce/Reductions.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace locfuzz::fuzzers {

/// Offers statements to \p Edit until it says that it has made its one edit.
static void editStatement(Program &P,
                          function_ref<bool(Routine &, Block &, size_t)> Edit) {
  for (Routine &R : P.Routines)
    for (Block *B : blocksOf(R))
      for (size_t I = 0; I != B->size(); ++I)
        if (Edit(R, *B, I))
          return;
}

static void editExprs(Program &P, function_ref<void(Expr &)> Edit) {
  for (Routine &R : P.Routines)
    walkExprs(R.Body, Edit);
}

static void editTypes(Program &P, function_ref<void(DataType &)> Edit) {
  for (Global &G : P.Globals)
    Edit(G.Ty);
  for (Routine &R : P.Routines) {
    for (Variable &V : R.Parameters)
      Edit(V.Ty);
    walkStmts(R.Body, [&](Stmt &S) { Edit(S.Ty); });
    Edit(R.Result);
  }
}

static bool isCallTo(const Expr &E, const Routine &R) {
  return E.Kind == Op::Call && E.Value == R.Name;
}

/// Adds a volatile global that holds the first value of \p E, and returns a
/// read of it, which the optimiser cannot fold.
static Expr inputFor(Program &P, const Expr &E) {
  P.Globals.push_back(
      {unusedGlobalName(P), E.Ty, firstValue(E), /*IsVolatile=*/true});
  return {Op::Global, {}, P.Globals.back().Name};
}

/// Replaces the body of main by one of the calls that the run made.
static void isolateCall(Program &P, Chooser &C) {
  std::vector<Expr *> All = expressionsOf(P);
  for (Expr *E : reverse(All)) {
    if (E->Kind != Op::Call || !E->Run.Reached || !C.take())
      continue;
    Expr Call = *E;
    for (Expr &Argument : Call.Operands)
      if (Argument.Ty.isArithmetic() && Argument.Kind != Op::Constant &&
          Argument.Kind != Op::Global)
        Argument = inputFor(P, Argument);
    P.Routines.back().Body = {{Action::Evaluate, {Call}}};
    return;
  }
}

static void deleteRoutines(Program &P, Chooser &C) {
  std::erase_if(P.Routines,
                [&, Main = P.Routines.back().Name](const Routine &R) {
                  return R.Name != Main && C.take();
                });
}

static void deleteFrom(Block &B, Chooser &C) {
  Block Kept;
  for (Stmt &S : B) {
    bool Goes = C.take();
    deleteFrom(S.Body, C);
    deleteFrom(S.Else, C);
    if (!Goes)
      Kept.push_back(std::move(S));
  }
  B = std::move(Kept);
}

static void deleteStatements(Program &P, Chooser &C) {
  for (Routine &R : P.Routines)
    deleteFrom(R.Body, C);
}

static void unwrapStatement(Program &P, Chooser &C) {
  editStatement(P, [&](Routine &, Block &B, size_t I) {
    if (!isCompound(B[I].Kind) || !C.take())
      return false;
    B[I].Step.clear();
    unwrap(B, I);
    return true;
  });
}

static void dropResults(Program &P, Chooser &C) {
  for (Routine &R : drop_end(P.Routines)) {
    if (R.Body.empty() || R.Body.back().Kind != Action::Return || !C.take())
      continue;
    R.Result = Scalar::Void;
    Stmt &Last = R.Body.back();
    // Legalising keeps this only if it is a call.
    Last.Kind = Action::Evaluate;
    Last.Exprs.resize(1, constant(0));
  }
}

static void deleteParameters(Program &P, Chooser &C) {
  for (Routine &R : P.Routines)
    for (size_t I = R.Parameters.size(); I--;) {
      if (!C.take())
        continue;
      R.Parameters.erase(R.Parameters.begin() + I);
      editExprs(P, [&](Expr &E) {
        if (isCallTo(E, R))
          E.Operands.erase(E.Operands.begin() + I);
      });
    }
}

/// Replaces a call by the callee's body. In main, this hoists the callee.
static void inlineCall(Program &P, Chooser &C) {
  editStatement(P, [&](Routine &Caller, Block &B, size_t I) {
    if (B[I].Exprs.empty() || B[I].Exprs.back().Kind != Op::Call || !C.take())
      return false;
    Expr &Call = B[I].Exprs.back();
    const Routine &Callee = P.Routines[Call.Slot];
    unsigned Shift = unusedName(Caller);
    Block Body = Callee.Body;
    renameLocals(Body, [&](unsigned Name) { return Name + Shift; });
    for (auto [V, Argument] : zip_equal(Callee.Parameters, Call.Operands))
      Body.insert(Body.begin(), declaration({V.Name + Shift, V.Ty}, Argument));
    Call = constant(0);
    if (!Body.empty() && isReturn(Body.back().Kind)) {
      if (!Body.back().Exprs.empty())
        Call = Body.back().Exprs[0];
      Body.pop_back();
    }
    B.insert(B.begin() + I, Body.begin(), Body.end());
    return true;
  });
}

/// Replaces the uses of a local by its initialiser.
static void inlineLocal(Program &P, Chooser &C) {
  editStatement(P, [&](Routine &R, Block &B, size_t I) {
    if (B[I].Kind != Action::Declare || B[I].Exprs[0].Kind == Op::Constant ||
        !C.take())
      return false;
    Stmt Local = std::move(B[I]);
    B.erase(B.begin() + I);
    // The initialiser uses only earlier locals, so the walk does not replace
    // anything inside it.
    walkExprs(R.Body, [&](Expr &E) {
      if (E.Kind == Op::Local && E.Slot == Local.Slot)
        E = Local.Exprs[0];
    });
    return true;
  });
}

/// Turns an assignment into the initialiser of the declaration just before it.
static void mergeAssignment(Program &P, Chooser &C) {
  editStatement(P, [&](Routine &, Block &B, size_t I) {
    if (!I || B[I].Kind != Action::Assign || B[I - 1].Kind != Action::Declare ||
        B[I].Exprs[0] != local(B[I - 1].Id) || !C.take())
      return false;
    B[I - 1].Exprs[0] = B[I].Exprs[1];
    B.erase(B.begin() + I);
    return true;
  });
}

static void useValues(Program &P, Chooser &C) {
  editExprs(P, [&](Expr &E) {
    if (E.Kind != Op::Constant && E.Ty.isArithmetic() && C.take())
      E = firstValue(E);
  });
}

static void useOperand(Program &P, Chooser &C) {
  editExprs(P, [&](Expr &E) {
    if (E.Kind < Op::Cast || E.Ty.isVoid())
      return;
    for (const Expr &Operand : E.Operands)
      if (Operand.Kind != Op::Constant && C.take()) {
        E = Expr(Operand);
        return;
      }
  });
}

/// Replaces an expression by an input with the same value, so that the code
/// that computed it can be deleted.
static void useInputs(Program &P, Chooser &C) {
  for (Stmt *S : statementsOf(P)) {
    if (S->Kind > Action::Assign)
      continue;
    Expr &Value = S->Exprs.back();
    if (Value.Ty.isArithmetic() && !Value.Operands.empty() && C.take())
      Value = inputFor(P, Value);
  }
}

static void useStop(Program &P, Chooser &C) {
  editExprs(P, [&](Expr &E) {
    if (E.Kind == Op::Opaque && !E.Operands.empty() && C.take())
      E = callOpaque(Opaque::Stop);
  });
}

/// Replaces a read of one input by a read of the first input.
static void shareInputs(Program &P, Chooser &C) {
  auto First = find_if(P.Globals, [](const Global &G) { return G.IsVolatile; });
  editExprs(P, [&](Expr &E) {
    if (isVolatile(P, E) && E.Value != First->Name && C.take())
      E.Value = First->Name;
  });
}

static void shortenLists(Program &P, Chooser &C) {
  auto Shorten = [&](Expr &E) {
    if (E.Kind == Op::List && E.Operands.size() > 1 && C.take())
      E.Operands.resize(1);
  };
  for (Global &G : P.Globals)
    Shorten(G.Init);
  editExprs(P, Shorten);
}

static void deleteField(Program &P, Chooser &C) {
  SmallVector<DataType> Structs;
  editTypes(P, [&](DataType &Ty) {
    if (Ty.isStruct() && Ty.Count > 1 && !is_contained(Structs, Ty))
      Structs.push_back(Ty);
  });
  for (const DataType &Old : Structs)
    for (unsigned I = 0; I != Old.Count; ++I) {
      if (!C.take())
        continue;
      SmallVector<Field> Fields(ArrayRef(Old.Fields).take_front(Old.Count));
      Fields.erase(Fields.begin() + I);
      editTypes(P, [&](DataType &Ty) {
        if (Ty == Old)
          Ty = DataType::structOf(Fields);
      });
      editExprs(P, [&](Expr &E) {
        if (E.Kind == Op::Member && E.Operands[0].Ty == Old && E.Value > I)
          --E.Value;
        if (E.Kind == Op::List && E.Ty == Old && I < E.Operands.size())
          E.Operands.erase(E.Operands.begin() + I);
      });
      return;
    }
}

static void useInt(Program &P, Chooser &C) {
  editTypes(P, [&](DataType &Ty) {
    if (Ty.Element != Scalar::Void && Ty.Element != Scalar::I32 &&
        !Ty.isVector() && C.take())
      Ty.Element = Scalar::I32;
  });
}

static void simplifyConstants(Program &P, Chooser &C) {
  auto Simplify = [&](Expr &E) {
    if (E.Kind == Op::Constant && E.Value + 99 > 2 * 99 && C.take())
      E = constant(isSigned(E.Ty.Element) && int64_t(E.Value) < 0 ? -3 : 3);
  };
  for (Global &G : P.Globals)
    walkExpr(G.Init, Simplify);
  editExprs(P, Simplify);
}

static void dropAttributes(Program &P, Chooser &C) {
  if (P.ProvenFlags && C.take())
    P.ProvenFlags = false;
  for (Stmt *S : statementsOf(P))
    if (S->Kind == Action::TailCall && C.take())
      S->Kind = Action::Return;
  for (Routine &R : P.Routines) {
    if (R.Inline != Inlining::Default && C.take())
      R.Inline = Inlining::Default;
    if (R.IsStatic && C.take())
      R.IsStatic = false;
  }
}

static void closeNameGaps(Program &P, Chooser &C) {
  if (C.take())
    renumber(P, 0, 0);
}

ArrayRef<Reduction> reductions() {
  static constexpr Reduction Table[] = {
      {isolateCall, false},     {deleteRoutines, true},
      {deleteStatements, true}, {unwrapStatement, false},

      {dropResults, true},      {deleteParameters, true},
      {inlineCall, false},      {mergeAssignment, false},
      {inlineLocal, false},     {useStop, true},
      {useOperand, false},      {useValues, false},
      {useInputs, false},       {shareInputs, true},
      {deleteField, false},     {shortenLists, true},
      {useInt, true},           {simplifyConstants, true},
      {dropAttributes, true},   {closeNameGaps, false},
  };
  return Table;
}

} // namespace locfuzz::fuzzers
