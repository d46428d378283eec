#include "fuzzers/model/Evaluator.h"
#include "fuzzers/model/Arithmetic.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

/// A value of any type, one number for each scalar leaf.
using Leaves = SmallVector<uint64_t, 8>;

/// A cell of memory, and the array that arithmetic on it must stay within.
struct Pointer {
  uint64_t Cell : 24, Index : 20, Count : 20;
};

enum class Flow { Next, Break, Continue, Goto, Return };

/// Runs a program. After a fault, each expression yields a harmless value and
/// each statement returns at once, until the run has unwound.
class Evaluator {
public:
  explicit Evaluator(Program &P) : P(P) {}

  Execution run() {
    for (Global &G : P.Globals)
      Globals.push_back(allocate(valueAs(G.Init, G.Ty)));
    invoke(P.Routines.back(), {});
    return std::move(Result);
  }

private:
  struct Frame {
    const Routine *Callee;
    /// The first cell of each slot.
    SmallVector<unsigned, 32> Cells;
    Leaves Returned;
  };

  uint64_t fail(Fault F) {
    if (!Result.Failure)
      Result.Failure = F;
    return 0;
  }

  uint64_t defined(std::optional<uint64_t> Value, Fault::Reason Why, Expr &E) {
    return Value ? *Value : fail({Why, &E});
  }

  unsigned allocate(const Leaves &Value) {
    append_range(Memory, Value);
    return Memory.size() - Value.size();
  }

  /// Moves \p Base by the second operand of \p E, to a cell that exists.
  Pointer advance(Pointer Base, Expr &E) {
    uint64_t Offset = scalar(E.Operands[1]);
    bool Huge = !isSigned(E.Operands[1].Ty.Element) && int64_t(Offset) < 0;
    if (Huge || Base.Index + Offset >= Base.Count)
      Offset = fail({Fault::Bounds, &E});
    return {Base.Cell + Offset, Base.Index + Offset, Base.Count};
  }

  Pointer locate(Expr &E) {
    if (isVariable(E.Kind))
      return {(E.Kind == Op::Local ? Top->Cells : Globals)[E.Slot], 0, 1};
    Expr &Base = E.Operands[0];
    uint64_t Cell = locate(Base).Cell;
    if (E.Kind == Op::Member)
      return {Cell + E.Value, 0, 1};
    return advance(Base.Ty.isPointer() ? std::bit_cast<Pointer>(Memory[Cell])
                                       : Pointer{Cell, 0, Base.Ty.Count},
                   E);
  }

  uint64_t scalarAs(Expr &E, Scalar To) {
    uint64_t Value = scalar(E);
    if (E.Ty.Element == To)
      return Value;
    return defined(convert(Value, E.Ty.Element, To), Fault::Conversion, E);
  }

  bool holds(Expr &E) { return scalarAs(E, Scalar::Bool); }

  uint64_t operate(Expr &E, Op O, Scalar Ty, uint64_t A, uint64_t B) {
    return defined(compute(O, Ty, A, B, E.Run), Fault::Operation, E);
  }

  uint64_t scalar(Expr &E) {
    uint64_t Value = scalarNode(E);
    if (!E.Run.Reached)
      E.Run.FirstValue = Value;
    E.Run.Reached = true;
    return Value;
  }

  uint64_t scalarNode(Expr &E) {
    Scalar Ty = E.Ty.Element;
    switch (E.Kind) {
    case Op::Constant:
      return E.Value;
    case Op::Local:
    case Op::Global:
    case Op::Index:
    case Op::Member:
      return Memory[locate(E).Cell];
    case Op::AddressOf:
      return std::bit_cast<uint64_t>(locate(E.Operands[0]));
    case Op::Cast:
      return scalarAs(E.Operands[0], Ty);
    case Op::Call:
      return call(E)[0];
    case Op::Opaque:
      return callOpaque(E);
    case Op::PostDecrement: {
      uint64_t &Counter = Memory[locate(E.Operands[0]).Cell];
      return std::exchange(Counter, operate(E, Op::Sub, Ty, Counter, 1));
    }
    case Op::Negate:
      if (isFloat(Ty))
        return fromDouble(-asDouble(scalar(E.Operands[0])));
      return operate(E, Op::Sub, Ty, 0, scalar(E.Operands[0]));
    case Op::Complement:
      return *convert(~scalar(E.Operands[0]), Ty, Ty);
    case Op::Not:
      return !holds(E.Operands[0]);
    case Op::LogicalAnd:
      return holds(E.Operands[0]) && holds(E.Operands[1]);
    case Op::LogicalOr:
      return holds(E.Operands[0]) || holds(E.Operands[1]);
    case Op::Select:
      return scalarAs(E.Operands[holds(E.Operands[0]) ? 1 : 2], Ty);
    default:
      return binary(E);
    }
  }

  uint64_t binary(Expr &E) {
    if (E.Ty.isPointer())
      return std::bit_cast<uint64_t>(
          advance(std::bit_cast<Pointer>(scalar(E.Operands[0])), E));
    Scalar Ty = operandType(E);
    uint64_t A = scalarAs(E.Operands[0], Ty);
    uint64_t B =
        isShift(E.Kind) ? scalar(E.Operands[1]) : scalarAs(E.Operands[1], Ty);
    return operate(E, E.Kind, Ty, A, B);
  }

  Leaves valueAs(Expr &E, const DataType &Ty) {
    if (!Ty.isComposite())
      return {Ty.isArithmetic() ? scalarAs(E, Ty.Element) : scalar(E)};
    E.Run.Reached = true;
    if (E.Kind == Op::Call)
      return call(E);
    if (isVariable(E.Kind))
      return Leaves(ArrayRef(Memory).slice(locate(E).Cell, Ty.Count));
    Leaves Value(Ty.Count);
    if (E.Kind == Op::List) {
      for (auto [I, Leaf] : enumerate(E.Operands))
        Value[I] = storedIn(Ty.leaf(I), scalarAs(Leaf, Ty.leaf(I).valueType()));
      return Value;
    }
    Leaves A = valueAs(E.Operands[0], Ty);
    Leaves B = valueAs(E.Operands[1], Ty);
    for (unsigned I = 0; I != Ty.Count; ++I)
      Value[I] = operate(E, E.Kind, Ty.Element, A[I], B[I]);
    return Value;
  }

  uint64_t callOpaque(Expr &E) {
    const DataType &Ty = opaqueFunctions()[E.Value].Parameter;
    uint64_t Argument = Ty.isVoid() ? 0 : valueAs(E.Operands[0], Ty)[0];
    Result.Calls.push_back({Opaque(E.Value), Ty.isPointer() ? 0 : Argument});
    return 0;
  }

  Leaves call(Expr &E) {
    Routine &Callee = P.Routines[E.Slot];
    SmallVector<Leaves, 4> Arguments;
    for (auto [Argument, V] : zip_equal(E.Operands, Callee.Parameters))
      Arguments.push_back(valueAs(Argument, V.Ty));
    SaveAndRestore Deeper(Depth, Depth + 1);
    if (Depth > MaxCallDepth)
      fail({Fault::Recursion, &E});
    return invoke(Callee, Arguments);
  }

  Leaves invoke(Routine &Callee, ArrayRef<Leaves> Arguments) {
    Frame New{&Callee, {}, Leaves(Callee.Result.Count)};
    New.Cells.resize(Callee.Slots);
    SaveAndRestore Enter(Top, &New);
    for (auto [Slot, Argument] : enumerate(Arguments))
      New.Cells[Slot] = allocate(Argument);
    execute(Callee.Body);
    return New.Returned;
  }

  /// Counts one step of \p S, and tells whether the run may go on.
  bool step(Stmt &S) {
    if (++Result.Steps > MaxSteps || Result.Calls.size() > MaxOpaqueCalls)
      fail({Fault::Length, nullptr, Busiest ? Busiest : &S});
    return !Result.Failure;
  }

  void noteRepeat(Stmt &S, unsigned Trips) {
    if (Trips <= MostTrips)
      return;
    MostTrips = Trips;
    Busiest = &S;
  }

  Flow execute(Block &B, size_t From = 0) {
    unsigned Jumps = 0;
    for (size_t I = From; I < B.size(); ++I) {
      Flow Outcome = step(B[I]) ? execute(B[I]) : Flow::Return;
      if (Outcome == Flow::Next)
        continue;
      if (Outcome != Flow::Goto)
        return Outcome;
      I = findLabel(B, Action::Label, LastGoto->Id);
      if (I == B.size())
        return Outcome;
      noteRepeat(*LastGoto, ++Jumps);
    }
    return Flow::Next;
  }

  static size_t findLabel(const Block &B, Action Kind, uint64_t Id) {
    return find_if(
               B, [&](const Stmt &S) { return S.Kind == Kind && S.Id == Id; }) -
           B.begin();
  }

  Flow execute(Stmt &S) {
    switch (S.Kind) {
    case Action::Declare:
      Top->Cells[S.Slot] = allocate(valueAs(S.Exprs[0], S.Ty));
      return Flow::Next;
    case Action::Assign:
      store(S.Exprs[0], valueAs(S.Exprs[1], S.Exprs[0].Ty));
      return Flow::Next;
    case Action::Fill: {
      Scalar Ty = S.Exprs[0].Ty.Element;
      uint64_t Splat = *convert(S.Exprs[1].Value * (UINT64_MAX / 0xff), Ty, Ty);
      store(S.Exprs[0], Leaves(S.Exprs[2].Value, Splat));
      return Flow::Next;
    }
    case Action::Evaluate:
      valueAs(S.Exprs[0], S.Exprs[0].Ty);
      return Flow::Next;
    case Action::Scope:
      return execute(S.Body);
    case Action::If:
      return execute(holds(S.Exprs[0]) ? S.Body : S.Else);
    case Action::For:
    case Action::While:
    case Action::Do:
      return loop(S);
    case Action::Switch:
      return dispatch(S);
    case Action::Case:
    case Action::Default:
    case Action::Label:
      return Flow::Next;
    case Action::Goto:
      LastGoto = &S;
      return Flow::Goto;
    case Action::Break:
      return Flow::Break;
    case Action::Continue:
      return Flow::Continue;
    case Action::Return:
    case Action::TailCall:
      if (!S.Exprs.empty())
        Top->Returned = valueAs(S.Exprs[0], Top->Callee->Result);
      return Flow::Return;
    }
    llvm_unreachable("covered switch");
  }

  void store(Expr &Place, const Leaves &Value) {
    unsigned Cell = locate(Place).Cell;
    for (uint64_t Leaf : Value)
      Memory[Cell++] = storedIn(Place.field(), Leaf);
  }

  Flow loop(Stmt &S) {
    execute(S.Init);
    for (unsigned Trips = 1; step(S); ++Trips) {
      if ((S.Kind != Action::Do || Trips > 1) && !holds(S.Exprs[0]))
        return Flow::Next;
      noteRepeat(S, Trips);
      Flow Outcome = execute(S.Body);
      if (Outcome == Flow::Break)
        return Flow::Next;
      if (Outcome > Flow::Continue)
        return Outcome;
      execute(S.Step);
    }
    return Flow::Return;
  }

  Flow dispatch(Stmt &S) {
    size_t Target = findLabel(S.Body, Action::Case, scalar(S.Exprs[0]));
    if (Target == S.Body.size())
      Target = findLabel(S.Body, Action::Default, 0);
    Flow Outcome = execute(S.Body, Target);
    return Outcome == Flow::Break ? Flow::Next : Outcome;
  }

  Program &P;
  Execution Result;
  /// Cells are never reused. The limit on steps bounds their number.
  std::vector<uint64_t> Memory;
  SmallVector<unsigned, 32> Globals;
  Frame *Top = nullptr;
  Stmt *LastGoto = nullptr, *Busiest = nullptr;
  unsigned Depth = 0, MostTrips = 1;
};

} // namespace

Execution evaluate(Program &P) {
  for (Routine &R : P.Routines)
    walkExprs(R.Body, [](Expr &E) { E.Run = {}; });
  return Evaluator(P).run();
}

} // namespace locfuzz::fuzzers
