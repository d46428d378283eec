// The static rules for statements, routines and globals.

#include "fuzzers/model/Checker.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

/// Checks one routine. Each check returns false if its statement must be
/// deleted.
class RoutineChecker : ExprChecker {
public:
  using ExprChecker::ExprChecker;

  bool run() {
    R.Slots = 0;
    for (const Variable &V : R.Parameters)
      Visible.push_back({V, R.Slots++});
    checkStatements(R.Body, 0);
    // A routine with a result must end in a return, unless it is main.
    if (!R.Result.isVoid() && !isMain() &&
        (R.Body.empty() || !isReturn(R.Body.back().Kind))) {
      R.Body.push_back({Action::Return, {constant(0)}});
      Changed = true;
    }
    for (Block *B : blocksOf(R))
      eraseIf(*B, [&](const Stmt &S) {
        return S.Kind == Action::Label && !Targets.contains(S.Id);
      });
    return Changed;
  }

private:
  struct Position {
    Block *Parent;
    size_t Index;
    /// Where the block's own locals start in Visible.
    size_t FirstLocal;
    bool IsSwitchBody;
  };

  bool isMain() const { return &R == &P.Routines.back(); }

  template <typename Fn> void eraseIf(Block &B, Fn Matches) {
    Changed |= std::erase_if(B, Matches) != 0;
  }

  void checkStatements(Block &B, size_t FirstLocal, bool IsSwitchBody = false) {
    Path.push_back({&B, 0, FirstLocal, IsSwitchBody});
    bool Reachable = !IsSwitchBody;
    for (size_t I = 0; I != B.size();) {
      Path.back().Index = I;
      if ((Reachable || isLabel(B[I].Kind)) && checkStatement(B[I])) {
        Reachable = !isJump(B[I++].Kind);
      } else {
        B.erase(B.begin() + I);
        Changed = true;
      }
    }
    Path.pop_back();
  }

  void checkBlock(Block &B, bool IsSwitchBody = false) {
    size_t Outer = Visible.size();
    checkStatements(B, Outer, IsSwitchBody);
    Visible.truncate(Outer);
  }

  bool checkStatement(Stmt &S) {
    const Position &At = Path.back();
    switch (S.Kind) {
    case Action::Declare:
      return checkDeclaration(S);
    case Action::Assign:
      return checkAssignment(S.Exprs[0], S.Exprs[1]);
    case Action::Fill:
      return checkFill(S.Exprs[0], S.Exprs[1], S.Exprs[2]);
    case Action::Evaluate:
      return isCall(S.Exprs[0].Kind) && infer(S.Exprs[0]) &&
             isCall(S.Exprs[0].Kind);
    case Action::Case:
    case Action::Default:
      return At.IsSwitchBody &&
             none_of(ArrayRef(*At.Parent).take_front(At.Index),
                     [&](const Stmt &Other) {
                       return Other.Kind == S.Kind && Other.Id == S.Id;
                     });
    case Action::Label:
      return Labels.insert(S.Id).second;
    case Action::Goto:
      return checkGoto(S.Id);
    case Action::Break:
      return CanBreak;
    case Action::Continue:
      return CanContinue;
    case Action::Return:
    case Action::TailCall:
      return checkReturn(S);
    default:
      return Path.size() < MaxNesting && checkCompound(S);
    }
  }

  bool checkDeclaration(Stmt &S) {
    if (Path.back().IsSwitchBody ||
        any_of(drop_begin(Visible, Path.back().FirstLocal),
               [&](const Binding &Other) { return Other.Name == S.Id; }))
      return false;
    // The new name hides an outer one even in its own initialiser.
    Visible.push_back({{S.Id, Scalar::Void}, R.Slots});
    if (!coerce(S.Exprs[0], S.Ty)) {
      Visible.pop_back();
      return false;
    }
    Visible.back().Ty = S.Ty;
    S.Slot = R.Slots++;
    return true;
  }

  bool checkAssignment(Expr &Place, Expr &Value) {
    if (!isPlace(Place.Kind) || !infer(Place) || Place.Ty.isArray() ||
        !coerce(Value, Place.Ty) || Place == Value)
      return false;
    // Storing a float that is too large for a bit-field is undefined, whereas
    // an integer wraps.
    if (Place.field().Bits)
      requireInteger(Value);
    if (Place.Kind == Op::Index && hasCall(Value) &&
        !isStable(Place.Operands[1]))
      return false;
    // A pointer may be assigned only from a variable that was declared before
    // it, because such a variable outlives it.
    const Expr *Source = &Value;
    while (!Source->Operands.empty())
      Source = &Source->Operands[0];
    return !Place.Ty.isPointer() || Source->Kind == Op::Global ||
           Source->Slot <= Place.Slot;
  }

  bool checkFill(Expr &First, Expr &Byte, Expr &Count) {
    if (First.Kind != Op::Index || !infer(First) || !First.Ty.isInteger() ||
        First.Ty == Scalar::Bool || !First.Operands[0].Ty.isArray() ||
        First.Operands[1].Kind != Op::Constant)
      return false;
    uint64_t Room = First.Operands[0].Ty.Count - First.Operands[1].Value;
    replace(Byte, constant(Byte.Value & 0xff));
    replace(Count, constant(std::clamp<uint64_t>(Count.Value, 1, Room)));
    return true;
  }

  bool checkGoto(unsigned Label) {
    for (const Position &At : Path) {
      auto Here = At.Parent->begin() + At.Index;
      auto Target = find_if(*At.Parent, [&](const Stmt &S) {
        return S.Kind == Action::Label && S.Id == Label;
      });
      if (Target != At.Parent->end() &&
          std::none_of(
              std::min(Here, Target), std::max(Here, Target),
              [](const Stmt &S) { return S.Kind == Action::Declare; })) {
        Targets.insert(Label);
        return true;
      }
    }
    return false;
  }

  /// Whether every target can make \p Call a tail call, which needs all its
  /// arguments to go in registers.
  bool allowsMustTail(const Expr &Call) const {
    if (Call.Kind != Op::Call || isMain())
      return false;
    const Routine &Callee = P.Routines[Call.Slot];
    return Callee.Result == R.Result && R.Result.isInteger() &&
           R.Parameters.size() <= 2 &&
           std::ranges::equal(R.Parameters, Callee.Parameters,
                              [](const Variable &A, const Variable &B) {
                                return A.Ty == B.Ty && A.Ty.isInteger();
                              });
  }

  bool checkReturn(Stmt &S) {
    size_t Count = !R.Result.isVoid();
    Changed |= S.Exprs.size() != Count;
    S.Exprs.resize(Count, constant(0));
    if (isMain())
      replace(S.Exprs[0], constant(0));
    else if (Count)
      coerce(S.Exprs[0], R.Result);
    if (!Count || !allowsMustTail(S.Exprs[0]))
      replace(S.Kind, Action::Return);
    return true;
  }

  void checkCondition(Expr &E) {
    if (E.Kind == Op::PostDecrement) {
      Expr &Counter = E.Operands[0];
      if (Counter.Kind == Op::Local && infer(Counter) &&
          Counter.Ty.isInteger() && Counter.Ty.Element >= Scalar::I32) {
        E.Ty = Counter.Ty;
        return;
      }
    }
    requireArithmetic(E);
  }

  bool checkCompound(Stmt &S) {
    size_t Outer = Visible.size();
    eraseIf(S.Init, [&](const Stmt &Init) {
      return &Init != S.Init.data() || Init.Kind > Action::Assign;
    });
    eraseIf(S.Step,
            [](const Stmt &Step) { return Step.Kind != Action::Assign; });
    checkStatements(S.Init, Outer);
    checkBlock(S.Step);
    if (S.Kind == Action::Switch)
      requireInteger(S.Exprs[0]);
    else if (S.Kind != Action::Scope)
      checkCondition(S.Exprs[0]);

    SaveAndRestore Break(CanBreak, CanBreak || S.Kind > Action::If);
    SaveAndRestore Continue(CanContinue, CanContinue || isLoop(S.Kind));
    checkBlock(S.Body, S.Kind == Action::Switch);
    checkBlock(S.Else);
    Visible.truncate(Outer);
    if (S.Body.empty() && !S.Else.empty()) {
      std::swap(S.Body, S.Else);
      replace(S.Exprs[0], Expr{Op::Not, {S.Exprs[0]}});
    }
    return S.Kind != Action::Scope || !S.Body.empty();
  }

  SmallVector<Position, MaxNesting> Path;
  SmallDenseSet<unsigned> Labels, Targets;
  bool CanBreak = false, CanContinue = false;
};

} // namespace

static bool checkGlobal(Global &G) {
  // With nothing in scope, every name in the initialiser becomes a constant.
  Program Empty;
  Empty.Routines.emplace_back();
  ExprChecker Checker(Empty, Empty.Routines[0]);
  Checker.coerce(G.Init, G.Ty);
  auto MakeConstant = [&](Expr &E) {
    Checker.Changed |= E.Kind != Op::Constant;
    E = firstValue(E);
  };
  if (G.Ty.isComposite())
    for_each(G.Init.Operands, MakeConstant);
  else
    MakeConstant(G.Init);
  return Checker.Changed;
}

/// Drops the routines and globals that cannot be reached from main.
static bool dropUnused(Program &P) {
  SmallDenseSet<uint64_t, 16> Routines = {P.Routines.back().Name}, Globals;
  for (const Routine &R : reverse(P.Routines))
    if (Routines.contains(R.Name))
      walkExprs(R.Body, [&](const Expr &E) {
        if (E.Kind == Op::Call || E.Kind == Op::Global)
          (E.Kind == Op::Call ? Routines : Globals).insert(E.Value);
      });
  size_t Dropped = std::erase_if(
      P.Globals, [&](const Global &G) { return !Globals.contains(G.Name); });
  Dropped += std::erase_if(
      P.Routines, [&](const Routine &R) { return !Routines.contains(R.Name); });
  return Dropped != 0;
}

bool check(Program &P) {
  bool Changed = false;
  for (Global &G : P.Globals)
    Changed |= checkGlobal(G);
  for (Routine &R : P.Routines)
    Changed |= RoutineChecker(P, R).run();
  return dropUnused(P) || Changed;
}

} // namespace locfuzz::fuzzers
