// Features with branches and loops, which make PHIs and invite loop passes.

#include "fuzzers/generate/Builder.h"

using namespace llvm;

namespace locfuzz::fuzzers {

/// Emits a few statements with an opaque call among them.
static void observedCode(Builder &B) {
  B.statements(B.Rng.between(0, 3));
  B.observe();
  B.statements(B.Rng.between(0, 2));
}

static void change(Builder &B, const Expr &Place) {
  B.assign(Place,
           B.Rng.percent(60) ? B.literal(Place.Ty.Element) : B.expression());
}

static void branch(Builder &B) {
  Expr Merged = B.variable();
  auto Arm = [&] {
    B.statements(B.Rng.between(0, 4));
    change(B, Merged);
  };
  bool HasElse = B.Rng.percent(50);
  B.emitIf(B.condition(), Arm, HasElse ? Builder::Body(Arm) : nullptr);
}

/// Assigns a local in a branch and never reads it, so that only debug records
/// need its PHI.
static void debugOnlyPhi(Builder &B) {
  Scalar Ty = B.scalarType();
  Expr Tag = B.declareHidden(Ty, B.valueOf(Ty));
  B.emitIf(B.condition(), [&] {
    change(B, Tag);
    if (B.Rng.percent(30))
      B.emit({Action::Assign, {B.global(Ty), B.operand()}});
    else if (B.Rng.percent(40))
      B.emitIf(B.condition(), [&] { B.observe(); });
  });
  B.observe();
}

/// Emits an if whose arms make the same call, which can be hoisted or sunk.
static void twinArms(Builder &B) {
  Expr Side = B.variable();
  bool CallFirst = B.Rng.percent(60);
  auto Arm = [&] {
    change(B, Side);
    if (!CallFirst)
      B.observe();
    B.stop();
    if (CallFirst)
      B.sink(B.operand());
  };
  B.emitIf(B.condition(), Arm, Arm);
}

/// Emits two ifs. On one path through the first, the outcome of the second is
/// known, so that jump threading applies.
static void correlatedBranches(Builder &B) {
  Expr State = B.declare(B.integerType(), constant(0)), Known = B.small(1, 9);
  B.emitIf(B.condition(), [&] {
    B.observe();
    B.assign(State, Known);
  });
  Expr Derived = B.declare(Scalar::I32, {Op::Add, {B.integer(), State}});
  auto Arm = [&] { B.observe(); };
  B.emitIf({Op::Equal, {State, Known}}, Arm, Arm);
  B.sink(Derived);
}

static void earlyReturn(Builder &B) {
  // Leaving main early would skip most of the program.
  if (B.Depth < 2)
    return;
  B.emitIf(B.condition(), [&] {
    B.observe();
    B.finish();
    if (B.Result.isVoid())
      B.emit({Action::Return});
  });
}

static void scope(Builder &B) {
  B.emit({Action::Scope, {}, B.block([&] {
            B.declare(B.scalarType());
            observedCode(B);
          })});
}

static void shadowing(Builder &B) {
  Expr Outer = B.variable();
  B.emit({Action::Scope, {}, B.block([&] {
            B.emit(declaration({unsigned(Outer.Value), Outer.Ty},
                               B.input(Outer.Ty.Element)));
            observedCode(B);
          })});
}

static void switches(Builder &B) {
  Expr Merged = B.variable();
  int Cases = B.Rng.between(2, 4), Stride = B.Rng.pick({1, 1, 1, 5});
  bool IsTable = B.Rng.percent(40);
  Expr Selector{Op::And, {B.integer(), constant(Stride == 1 ? 3 : 15)}};
  B.emit({Action::Switch, {Selector}, B.block([&] {
            for (int I = 0; I != Cases; ++I) {
              bool IsLast = I + 1 == Cases;
              B.emit(
                  IsLast && B.Rng.percent(60)
                      ? Stmt{Action::Default}
                      : Stmt{.Kind = Action::Case, .Id = unsigned(I * Stride)});
              change(B, Merged);
              if (!IsTable && B.Rng.percent(60))
                B.observe();
              if (!IsLast && B.Rng.percent(75))
                B.emit({Action::Break});
            }
          })});
  B.sink(Merged);
}

/// Emits a loop that can be entered at two places.
static void irreducible(Builder &B) {
  Expr Merged = B.variable(), Limit = B.bound(B.trips());
  Expr Count = B.declare(Scalar::I32, constant(0), /*ReadOnly=*/true);
  unsigned Top = B.NextName++, Middle = B.NextName++;
  auto JumpIf = [&](Expr Condition, unsigned Label) {
    B.emitIf(std::move(Condition),
             [&] { B.emit({.Kind = Action::Goto, .Id = Label}); });
  };
  JumpIf(B.condition(), Middle);
  for (unsigned Label : {Top, Middle}) {
    B.emit({.Kind = Action::Label, .Id = Label});
    B.update(Merged, Op::Add, B.operand());
    B.observe();
  }
  B.update(Count, Op::Add, constant(1));
  JumpIf({Op::Less, {Count, Limit}}, Top);
}

static void forLoop(Builder &B) {
  B.countUp(B.trips(), [&](const Expr &) { observedCode(B); });
}

static void nestedLoops(Builder &B) {
  B.countUp(B.trips(3), [&](const Expr &) {
    forLoop(B);
    B.statements(B.Rng.between(0, 2));
  });
}

/// Emits a while or do loop whose counter has a random start, stride and
/// direction.
static void stridedLoop(Builder &B, Action Kind) {
  Scalar Ty = B.integerType();
  bool IsQuiet = B.Rng.percent(25);
  int Trips = IsQuiet ? B.Rng.between(8, 30) : B.trips(),
      Stride = B.Rng.between(1, 3);
  int Low = B.Rng.between(isSigned(Ty) ? -9 : 0, 9),
      High = Low + Trips * Stride;
  bool Up = B.Rng.percent(65);
  Expr Limit = B.bound(Up ? High : Low);
  Expr Counter = B.declare(Ty, constant(Up ? Low : High), /*ReadOnly=*/true);
  B.emit({Kind,
          {{Up ? Op::Less : Op::Greater, {Counter, Limit}}},
          B.loopBody(Trips, [&] {
            if (IsQuiet)
              B.assign(B.input(Ty, constant(0)), Counter);
            else
              observedCode(B);
            B.update(Counter, Up ? Op::Add : Op::Sub, constant(Stride));
          })});
  B.observe();
}

static void whileLoop(Builder &B) { stridedLoop(B, Action::While); }
static void doLoop(Builder &B) { stridedLoop(B, Action::Do); }

static void countdown(Builder &B) {
  int Trips = B.trips();
  Scalar Ty = promoted(B.integerType());
  Expr Left = B.declare(Ty, B.input(Ty, constant(Trips)), /*ReadOnly=*/true);
  B.emit({Action::While, {{Op::PostDecrement, {Left}}}, B.loopBody(Trips, [&] {
            observedCode(B);
          })});
}

static void loopExit(Builder &B) {
  if (!B.InLoop)
    return B.countUp(B.trips(), [&](const Expr &) {
      B.observe();
      loopExit(B);
      observedCode(B);
    });
  Expr Condition = B.condition();
  if (B.Rng.percent(25))
    Condition = {Op::LogicalOr, {callOpaque(Opaque::Get), Condition}};
  B.emitIf(Condition, [&] {
    B.statements(B.Rng.between(0, 1));
    B.emit({B.Rng.pick({Action::Break, Action::Continue})});
  });
}

/// Emits a loop that uses only a multiple of its counter, so that strength
/// reduction can replace the counter.
static void strengthReduction(Builder &B) {
  int Trips = B.trips();
  bool LeavesEarly = B.Rng.percent(40);
  Expr Second = B.declare(B.integerType(), constant(1), /*ReadOnly=*/true);
  // A bound that is never reached keeps the loop from being unrolled away.
  B.countUp(LeavesEarly ? 120 : Trips, [&](const Expr &I) {
    int Scale = B.Rng.pick({-7, -3, 2, 3, 4, 12}), Start = B.Rng.between(-9, 9);
    Expr Scaled{
        Op::Add, {{Op::Mul, {I, constant(Scale)}}, constant(Start)}, 0, I.Ty};
    B.sink(Scaled);
    B.update(Second, Op::Add, B.small(2, 9));
    if (LeavesEarly) {
      Expr Done{Op::Equal, {Scaled, constant(Scale * Trips + Start)}};
      B.emitIf({Op::LogicalOr, {callOpaque(Opaque::Get), Done}},
               [&] { B.emit({Action::Break}); });
    }
  });
}

static void unswitching(Builder &B) {
  Expr Invariant = B.declareHidden(Scalar::I32, B.condition());
  B.countUp(B.trips(), [&](const Expr &) {
    B.observe();
    B.emitIf(Invariant, [&] { observedCode(B); });
  });
}

/// Emits a loop whose first iteration differs from the rest, so that it is
/// worth peeling.
static void peeling(Builder &B) {
  Expr Previous = B.declare(Scalar::I32, constant(-1));
  B.countUp(B.trips(), [&](const Expr &I) {
    if (B.Rng.percent(50))
      B.emitIf({Op::Equal, {I, constant(0)}}, [&] { B.observe(); });
    B.sink(B.Rng.percent(60) ? Previous : I);
    B.assign(Previous, B.Rng.percent(50) ? I : B.small(0, 9));
  });
}

/// Emits a loop with no side effects, which the optimiser deletes or replaces
/// by a closed form.
static void deletedLoop(Builder &B) {
  Expr Total = B.variable();
  B.countUp(B.Rng.between(0, 12), [&](const Expr &I) {
    if (B.Rng.percent(40))
      change(B, Total);
    else
      B.update(Total, Op::Add, B.Rng.percent(50) ? I : B.operand());
  });
  B.observe();
}

/// Emits a loop over a long array, and passes the current element and the
/// counter to \p Body.
static void overArray(Builder &B,
                      function_ref<void(const Expr &, const Expr &)> Body) {
  if (B.Repeats > 4)
    return;
  Expr Array = B.global(DataType::arrayOf(B.integerType(), 64));
  B.countUp(B.Rng.pick({17, 32, 61, 64}), [&](const Expr &I) {
    Body({Op::Index, {Array, I}, 0, Array.Ty.Element}, I);
  });
  B.observe();
}

static void vectorisation(Builder &B) {
  Expr Sum = B.declare(B.integerType(), constant(0));
  overArray(B, [&](const Expr &Element, const Expr &I) {
    Expr Mixed = B.declare(
        Element.Ty, {B.Rng.pick({Op::Add, Op::Xor}), {Element, B.integer()}});
    B.update(Sum, B.Rng.pick({Op::Add, Op::Xor}), Mixed);
    B.assign(Element, B.Rng.percent(50) ? I : Mixed);
  });
}

static void memoryIdiom(Builder &B) {
  overArray(B, [&](const Expr &Element, const Expr &I) {
    B.assign(Element,
             B.Rng.percent(50)
                 ? constant(0)
                 : Expr{Op::Index, {B.global(Element.Operands[0].Ty), I}});
  });
}

/// Emits a loop that counts the set or the significant bits of a value, which
/// the optimiser may turn into ctpop or ctlz.
static void bitIdiom(Builder &B) {
  Expr Bits = B.declare(Scalar::U32, B.input(Scalar::U32, B.small(1, 255)));
  Expr Count = B.declare(Scalar::I32, constant(0));
  B.emit({Action::While, {Bits}, B.block([&] {
            if (B.Rng.percent(50))
              B.update(Bits, Op::And, {Op::Sub, {Bits, constant(1)}});
            else
              B.update(Bits, Op::Shr, constant(1));
            B.update(Count, Op::Add, constant(1));
          })});
  B.sink(Count);
}

static void pointerWalk(Builder &B) {
  Scalar Ty = B.scalarType();
  Expr First{Op::Index, {B.global(DataType::arrayOf(Ty, 8)), constant(0)}};
  Expr Cursor = B.declare(DataType::pointerTo(Ty), {Op::AddressOf, {First}});
  B.countUp(B.trips(), [&](const Expr &) {
    B.sink(B.partOf(Cursor));
    B.update(Cursor, Op::Add, constant(1));
  });
}

static std::vector<Expr> declareInputs(Builder &B, int Count) {
  Scalar Ty = B.scalarType();
  Expr Source = B.input(Ty);
  std::vector<Expr> Locals;
  for (int I = 0; I != Count; ++I)
    Locals.push_back(
        B.declare(Ty, I ? Expr{Op::Add, {Source, constant(I)}} : Source));
  return Locals;
}

/// Emits a loop that rotates values between locals. The PHIs in its header form
/// a cycle, which needs a parallel copy.
static void swaps(Builder &B) {
  std::vector<Expr> Ring = declareInputs(B, B.Rng.between(2, 4));
  B.countUp(B.trips(), [&](const Expr &) {
    Expr Saved = B.declareHidden(Ring[0].Ty, Ring[0]);
    for (size_t I = 0; I != Ring.size(); ++I)
      B.assign(Ring[I], I + 1 == Ring.size() ? Saved : Ring[I + 1]);
    B.sink(B.Rng.pick(Ring));
  });
}

/// Emits a loop in which more values are live across a call than there are
/// callee-saved registers.
static void registerPressure(Builder &B) {
  if (B.G.Budget < 10)
    return;
  std::vector<Expr> Live = declareInputs(B, B.Rng.between(7, 9));
  auto Mix = [&] {
    const Expr *Previous = &Live.back();
    for (const Expr &Value : Live)
      B.update(Value, B.Rng.pick({Op::Add, Op::Sub, Op::Xor}),
               *std::exchange(Previous, &Value));
  };
  B.countUp(B.trips(), [&](const Expr &I) {
    B.sink(Live.back());
    // If the update is conditional, the PHIs after it merge values that are in
    // spill slots.
    if (B.Rng.percent(85))
      B.emitIf({Op::NotEqual, {I, B.input(Scalar::I32, B.small(0, 3))}}, Mix);
    else
      Mix();
  });
}

ArrayRef<Feature> flowFeatures() {
  static constexpr Feature Table[] = {
      {"branch", 60, 6, branch},
      {"debug-only-phi", 25, 5, debugOnlyPhi},
      {"twin-arms", 15, 4, twinArms},
      {"correlated-branches", 15, 4, correlatedBranches},
      {"early-return", 20, 2, earlyReturn},
      {"scope", 20, 3, scope},
      {"shadowing", 10, 3, shadowing},
      {"switch", 18, 4, switches},
      {"irreducible", 12, 4, irreducible},
      {"for", 50, 6, forLoop},
      {"nested-loops", 20, 4, nestedLoops},
      {"while", 20, 4, whileLoop},
      {"do", 20, 4, doLoop},
      {"countdown", 12, 4, countdown},
      {"loop-exit", 25, 4, loopExit},
      {"strength-reduction", 15, 4, strengthReduction},
      {"unswitching", 12, 4, unswitching},
      {"peeling", 12, 4, peeling},
      {"deleted-loop", 15, 4, deletedLoop},
      {"vectorisation", 10, 4, vectorisation},
      {"memory-idiom", 8, 4, memoryIdiom},
      {"bit-idiom", 8, 4, bitIdiom},
      {"pointer-walk", 10, 4, pointerWalk},
      {"swap", 15, 4, swaps},
      {"register-pressure", 22, 7, registerPressure},
  };
  return Table;
}

} // namespace locfuzz::fuzzers
