#include "fuzzers/generate/Builder.h"
#include "fuzzers/model/Arithmetic.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include <functional>

using namespace llvm;

namespace locfuzz::fuzzers {

static constexpr unsigned MaxDepth = 5;
/// The body of a loop that makes opaque calls should run about this often in
/// total, counting the loops around it.
static constexpr int MaxRepeats = 14;

/// Notes a type on \p E as a hint for the builder's later choices. legalise()
/// derives the real type.
static Expr typed(Expr E, const DataType &Ty) {
  E.Ty = Ty;
  return E;
}

Generation::Generation(Program &P, Random &Rng, int Budget)
    : P(P), Rng(Rng), Probabilities(Rng), Budget(Budget) {
  for (const Routine &R : P.Routines)
    NextRoutine = std::max(NextRoutine, R.Name + 1);
}

Builder::Builder(Generation &G, const Routine &R)
    : G(G), Rng(G.Rng), Result(R.Result), NextName(unusedName(R)) {
  for (const Variable &V : R.Parameters)
    Visible.push_back({V});
}

Scalar Builder::scalarType() {
  return Scalar(Rng.weighted(G.Probabilities.Types));
}

Scalar Builder::integerType() {
  Scalar Ty = scalarType();
  return isFloat(Ty) || Ty == Scalar::Bool ? Scalar::I32 : Ty;
}

Expr Builder::literal(Scalar Ty) {
  bool Negative = Rng.percent(G.Probabilities.NegativeConstants);
  if (isFloat(Ty))
    return constant(Ty,
                    fromDouble(Rng.between(1, 64) / (Negative ? -4.0 : 4.0)));
  if (Ty == Scalar::Bool)
    return small(0, 1);
  uint64_t Value = Rng.below(Rng.pick({4, 16, 100}));
  if (Rng.percent(G.Probabilities.LargeConstants)) {
    // Pick either a value near a power of two or random bits.
    unsigned Bits = Rng.percent(50) ? bitsOf(Ty) : Rng.between(4, bitsOf(Ty));
    Value = Rng.percent(50) ? Rng.next() >> (64 - Bits)
                            : (uint64_t(1) << (Bits - 1)) + Value - 1;
  }
  return constant(Ty,
                  *convert(Negative && isSigned(Ty) ? -Value : Value, Ty, Ty));
}

Expr Builder::addGlobal(const DataType &Ty, Expr Init, bool IsVolatile) {
  unsigned Name = unusedGlobalName(G.P);
  G.P.Globals.push_back({Name, Ty, std::move(Init), IsVolatile});
  return {Op::Global, {}, Name, Ty};
}

Expr Builder::input(Scalar Ty, Expr Value) {
  return addGlobal(Ty, std::move(Value), true);
}

Expr Builder::global(const DataType &Ty) {
  for (const Global &Old : G.P.Globals)
    if (Old.Ty == Ty && !Old.IsVolatile && Rng.percent(60))
      return {Op::Global, {}, Old.Name, Ty};
  if (!Ty.isComposite())
    return addGlobal(Ty, literal(Ty.Element), false);
  Expr Init{Op::List, {}, 0, Ty};
  for (unsigned I = 0; I != std::min<unsigned>(Ty.Count, 4); ++I)
    Init.Operands.push_back(literal(Ty.leaf(I).Element));
  return addGlobal(Ty, std::move(Init), false);
}

std::optional<Expr> Builder::findLocal(Filter Matches, bool ToWrite) {
  SmallVector<const Local *, 24> Found;
  for (const Local &L : Visible)
    if (Matches(L.Ty) && !(ToWrite && L.ReadOnly))
      Found.push_back(&L);
  if (Found.empty())
    return std::nullopt;
  const Local *L =
      Found[std::max({Rng.below(Found.size()), Rng.below(Found.size())})];
  return typed(local(L->Name), L->Ty);
}

static bool anyType(const DataType &) { return true; }

Expr Builder::partOf(Expr Whole) {
  DataType Ty = Whole.Ty;
  if (Ty.isArithmetic())
    return Whole;
  unsigned Leaf = Rng.below(Ty.Count);
  if (Ty.isStruct())
    return {Op::Member, {std::move(Whole)}, Leaf, Ty.leaf(Leaf).valueType()};
  Expr Index = constant(Leaf);
  if (Ty.isComposite() && Rng.percent(35))
    if (std::optional<Expr> Some = findLocal(std::mem_fn(&DataType::isInteger)))
      Index = std::move(*Some);
  return {Op::Index, {std::move(Whole), std::move(Index)}, 0, Ty.Element};
}

Expr Builder::operand() {
  std::optional<Expr> Found = findLocal(anyType);
  if (Found && !Rng.percent(G.Probabilities.InputOperands))
    return partOf(std::move(*Found));
  if (!G.P.Globals.empty() && Rng.percent(60)) {
    const Global &Old = Rng.pick(G.P.Globals);
    return partOf({Op::Global, {}, Old.Name, Old.Ty});
  }
  return input(scalarType());
}

Expr Builder::integer() {
  std::optional<Expr> Found = findLocal(std::mem_fn(&DataType::isInteger));
  return Found ? *Found : input(integerType());
}

Expr Builder::rightOperand(Op O, const Expr &Left, unsigned Levels) {
  Scalar Ty = promoted(Left.Ty.Element);
  if (!Rng.percent(G.Probabilities.ConstantOperands + (isShift(O) ? 40 : 0))) {
    Expr Right = operation(Levels);
    if (Right != Left || O == Op::Mul || O == Op::Add)
      return Right;
  }
  if (isShift(O))
    return small(1, Rng.percent(50) ? 7 : bitsOf(Ty) - 1);
  Expr Right = literal(Left.Ty == Scalar::Bool ? Ty : Left.Ty.Element);
  return Right.Value < 2 && !isComparison(O) ? small(2, 31) : Right;
}

Expr Builder::operation(unsigned Levels) {
  if (!Levels)
    return operand();
  auto Below = [&] {
    return Rng.percent(G.Probabilities.DeepExpressions) ? Levels - 1 : 0;
  };
  Op O = Op(Rng.weighted(G.Probabilities.Operators));
  if (isLogical(O))
    return {O, {condition(), condition()}, 0, Scalar::I32};
  Expr Left = operation(Below());
  if (O == Op::Cast)
    return castTo(scalarType(), std::move(Left));
  Scalar Ty = promoted(Left.Ty.Element);
  if (info(O).Arity == 1)
    return {O, {std::move(Left)}, 0, Ty};
  if (isFloat(Ty) && (isShift(O) || isBitwise(O) || O == Op::Rem))
    O = Op::Mul;
  Expr Right = rightOperand(O, Left, Below());
  Ty = isComparison(O) ? Scalar::I32
       : isShift(O)    ? Ty
                       : commonType(Ty, Right.Ty.Element);
  Expr E{O, {}, 0, Ty};
  if (O == Op::Select)
    E.Operands.push_back(condition());
  E.Operands.push_back(std::move(Left));
  E.Operands.push_back(std::move(Right));
  return E;
}

Expr Builder::operation() { return operation(3); }

Expr Builder::expression() { return Rng.percent(20) ? operand() : operation(); }

Expr Builder::condition() {
  Expr Left = operand();
  if (Rng.percent(15))
    return Left;
  if (Left.Ty.isInteger() && Rng.percent(20))
    return {Op::And, {std::move(Left), small(1, 7)}, 0, Scalar::I32};
  Op O = Op(Rng.between(int(Op::Less), int(Op::NotEqual)));
  return {O, {Left, rightOperand(O, Left, 0)}, 0, Scalar::I32};
}

Expr Builder::valueOf(const DataType &Ty) {
  if (Ty.isArithmetic())
    return Rng.percent(15)      ? literal(Ty.Element)
           : Ty == Scalar::Bool ? condition()
                                : expression();
  auto IsSame = [&](const DataType &Other) { return Other == Ty; };
  if (std::optional<Expr> Same = findLocal(IsSame);
      Same && !Ty.isArray() && Rng.percent(70))
    return *Same;
  if (Ty.isPointer()) {
    std::optional<Expr> Pointee = findLocal(
        [&](const DataType &Other) {
          return Other.Element == Ty.Element &&
                 (Other.isArithmetic() || Other.isArray());
        },
        /*ToWrite=*/true);
    if (!Pointee)
      Pointee = Rng.percent(25) ? global(Ty.Element) : declare(Ty.Element);
    return {Op::AddressOf, {partOf(*Pointee)}, 0, Ty};
  }
  Expr List{Op::List, {}, 0, Ty};
  bool IsConstant = Rng.percent(50);
  for (unsigned I = 0; I != std::min<unsigned>(Ty.Count, 6); ++I)
    List.Operands.push_back(IsConstant || Rng.percent(30)
                                ? literal(Ty.leaf(I).Element)
                                : operand());
  return List;
}

Expr Builder::bound(int Value) {
  if (!Rng.percent(G.Probabilities.OpaqueBounds))
    return constant(Value);
  return declare(Scalar::I32, input(Scalar::I32, constant(Value)),
                 /*ReadOnly=*/true);
}

int Builder::trips(int Most) {
  return Rng.between(2, std::clamp(MaxRepeats / Repeats, 2, Most));
}

Stmt &Builder::emit(Stmt S) {
  // The budget counts lines, and a closing brace or an else takes one too.
  G.Budget -= 1 + (S.Body.size() > 1) + !S.Else.empty();
  if (S.Origin.empty())
    S.Origin = Origin;
  return Out->emplace_back(std::move(S));
}

Expr Builder::declareHidden(const DataType &Ty, Expr Init) {
  emit(declaration({NextName, Ty}, std::move(Init)));
  return typed(local(NextName++), Ty);
}

Expr Builder::declare(const DataType &Ty, Expr Init, bool ReadOnly) {
  Expr Name = declareHidden(Ty, std::move(Init));
  Visible.push_back({{unsigned(Name.Value), Ty}, ReadOnly});
  return Name;
}

Expr Builder::variable() {
  std::optional<Expr> Found =
      findLocal(std::mem_fn(&DataType::isArithmetic), /*ToWrite=*/true);
  return Found ? *Found : declare(scalarType());
}

void Builder::sink(Expr E) {
  Opaque Callee = E.Ty.isPointer()             ? Opaque::SinkPointer
                  : isFloat(E.Ty.Element)      ? Opaque::SinkDouble
                  : bitsOf(E.Ty.Element) == 64 ? Opaque::SinkLong
                                               : Opaque::Sink;
  evaluate(callOpaque(Callee, {std::move(E)}));
}

void Builder::observe() {
  if (Rng.percent(25))
    stop();
  else
    sink(Rng.percent(65) ? operand() : operation());
}

void Builder::emitIf(Expr Condition, Body Then, Body Else) {
  emit({Action::If,
        {std::move(Condition)},
        block(Then),
        Else ? block(Else) : Block()});
}

void Builder::countUp(int Trips, function_ref<void(const Expr &)> Fill) {
  Expr Limit = bound(Trips), Counter;
  Scalar Ty = Rng.percent(60) ? Scalar::I32 : integerType();
  auto Declare = [&] { Counter = declare(Ty, constant(0), /*ReadOnly=*/true); };
  bool Outlives = Rng.percent(30);
  Stmt Loop{Action::For};
  if (Outlives)
    Declare();
  else
    Loop.Init = clause(Declare);
  Loop.Exprs = {{Rng.percent(80) ? Op::Less : Op::NotEqual, {Counter, Limit}}};
  Loop.Step = clause([&] { update(Counter, Op::Add, constant(1)); });
  Loop.Body = loopBody(Trips, [&] { Fill(Counter); });
  Visible.pop_back_n(!Outlives);
  emit(std::move(Loop));
}

void Builder::apply(const Feature &F) {
  SaveAndRestore Name(Origin, StringRef(F.Name));
  F.Emit(*this);
}

void Builder::statements(int Count) {
  int Until = std::max(G.Budget - Count, 0);
  // A feature that does not fit here emits nothing, so limit the attempts.
  for (int Try = 0; Try < 2 * Count && G.Budget > Until; ++Try) {
    // In deeply nested or often repeated code, use only features that do not
    // nest.
    ArrayRef<unsigned> Weights = G.Probabilities.Features;
    bool MustNotNest = Depth >= MaxDepth || Repeats > MaxRepeats;
    apply(features()[Rng.weighted(
        MustNotNest ? Weights.take_front(valueFeatures().size()) : Weights)]);
  }
}

Block Builder::clause(Body Fill) {
  Block Filled;
  SaveAndRestore Redirect(Out, &Filled);
  Fill();
  return Filled;
}

Block Builder::block(Body Fill) {
  SaveAndRestore Scope(Visible);
  SaveAndRestore Deeper(Depth, Depth + 1);
  return clause(Fill);
}

Block Builder::loopBody(int Trips, Body Fill) {
  SaveAndRestore Often(Repeats, Repeats * Trips);
  SaveAndRestore Inside(InLoop, true);
  return block(Fill);
}

std::vector<Variable> Builder::parameters(int Low, int High) {
  std::vector<Variable> All(Rng.between(Low, High));
  for (Variable &V : All)
    V.Ty = scalarType();
  return All;
}

Routine Builder::define(Routine R,
                        function_ref<void(Builder &, const Routine &)> Fill) {
  R.Name = G.NextRoutine++;
  for (auto [I, V] : enumerate(R.Parameters))
    V.Name = I;
  G.Budget -= 2;
  Builder Inner(G, R);
  Inner.Repeats = Repeats;
  Inner.Depth = Depth;
  Inner.Origin = Origin;
  Routine Signature = R;
  R.Body = Inner.block([&] { Fill(Inner, Signature); });
  G.P.Routines.push_back(std::move(R));
  return Signature;
}

void Builder::finish() {
  if (!Result.isVoid())
    emit({Action::Return, {valueOf(Result)}});
}

Expr Builder::callTo(const Routine &Callee) {
  Expr Call{Op::Call, {}, Callee.Name, Callee.Result};
  for (const Variable &V : Callee.Parameters) {
    // If few locals are in scope, pass new inputs so that the call is not
    // folded to a constant.
    bool IsFresh =
        V.Ty.isArithmetic() && Rng.percent(Visible.size() < 2 ? 85 : 10);
    bool IsPlain = V.Ty.isArithmetic() && Rng.percent(50);
    Call.Operands.push_back(IsFresh   ? input(V.Ty.Element)
                            : IsPlain ? operand()
                                      : valueOf(V.Ty));
  }
  return Call;
}

void Builder::use(Expr Call) {
  DataType Ty = Call.Ty;
  if (Ty.isVoid() || Rng.percent(10))
    evaluate(std::move(Call));
  else if (Ty.isComposite() || Rng.percent(60))
    declare(Ty, std::move(Call));
  else if (Rng.percent(50))
    assign(variable(), std::move(Call));
  else
    sink(std::move(Call));
}

} // namespace locfuzz::fuzzers
