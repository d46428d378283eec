// Features with calls: inlined ones, tail calls, and arguments that go unused.

#include "fuzzers/generate/Builder.h"

using namespace llvm;

namespace locfuzz::fuzzers {

static Routine signature(Builder &B, Inlining Inline, int Low = 1,
                         int High = 3) {
  return {.Result = B.Rng.percent(20) ? Scalar::Void : B.scalarType(),
          .Parameters = B.parameters(Low, High),
          .Inline = Inline,
          .IsStatic = Inline != Inlining::Never || B.Rng.percent(25)};
}

static Expr parameter(const Routine &R, unsigned I) {
  return {Op::Local, {}, R.Parameters[I].Name, R.Parameters[I].Ty};
}

static void smallBody(Builder &B, const Routine &) {
  B.statements(B.Rng.between(0, 4));
  B.observe();
  B.finish();
}

static void inlinedCall(Builder &B) {
  Routine Callee = B.define(signature(B, Inlining::Default), smallBody);
  for (int Calls = B.Rng.between(1, 2); Calls--;)
    B.use(B.callTo(Callee));
}

static void nestedInlining(Builder &B) {
  Inlining Inline = B.Rng.pick({Inlining::Default, Inlining::Always});
  B.use(B.callTo(
      B.define(signature(B, Inline), [](Builder &Inner, const Routine &R) {
        inlinedCall(Inner);
        smallBody(Inner, R);
      })));
}

static void noinlineCall(Builder &B) {
  B.use(B.callTo(B.define(signature(B, Inlining::Never), smallBody)));
}

static void repeatedCall(Builder &B) {
  if (!B.G.P.Routines.empty() && B.Repeats <= 2)
    B.use(B.callTo(B.Rng.pick(B.G.P.Routines)));
}

/// Calls a routine whose parameters are dead early on, so that only entry
/// values can describe them. If it is static, the optimiser may remove them
/// altogether.
static void unusedArguments(Builder &B) {
  Routine Callee =
      B.define(signature(B, Inlining::Never, 2, 4),
               [](Builder &Inner, const Routine &R) {
                 Inner.sink(parameter(R, Inner.Rng.below(R.Parameters.size())));
                 Inner.Visible.clear();
                 Inner.stop();
                 Inner.finish();
               });
  // A debugger can recover an argument from the call site only if the value is
  // still live after the call.
  Expr Kept = B.integer(), Call = B.callTo(Callee);
  Call.Operands[0] = B.Rng.percent(50) ? Kept : castTo(B.integerType(), Kept);
  B.use(std::move(Call));
  B.sink(Kept);
}

/// Calls a routine that ends by calling another with the same signature.
static void tailCallPair(Builder &B, const Routine &Shared, Action Kind) {
  Routine Last = B.define(Shared, smallBody);
  B.use(B.callTo(B.define(Shared, [&](Builder &Inner, const Routine &) {
    Inner.statements(Inner.Rng.between(0, 3));
    Expr Call = Inner.callTo(Last);
    Inner.emit({Last.Result.isVoid() ? Action::Evaluate : Kind, {Call}});
  })));
}

static void siblingCall(Builder &B) {
  tailCallPair(B, signature(B, Inlining::Never), Action::Return);
}

static void stackArguments(Builder &B) {
  tailCallPair(B, signature(B, Inlining::Never, 7, 10), Action::Return);
}

static Routine integerSignature(Builder &B, Inlining Inline) {
  Scalar Ty = B.integerType();
  return {.Result = Ty,
          .Parameters = {{0, Ty}, {1, B.integerType()}},
          .Inline = Inline};
}

static void mustTail(Builder &B) {
  tailCallPair(B, integerSignature(B, Inlining::Never), Action::TailCall);
}

static void recursion(Builder &B) {
  int Depth = B.trips();
  Routine Callee =
      integerSignature(B, B.Rng.pick({Inlining::Default, Inlining::Never}));
  Callee = B.define(Callee, [&](Builder &Inner, const Routine &Self) {
    Expr Left = parameter(Self, 0);
    Inner.Visible[0].ReadOnly = true;
    Inner.Repeats *= Depth;
    Inner.emitIf({Op::Not, {Left}}, [&] { Inner.finish(); });
    Inner.statements(Inner.Rng.between(0, 2));
    Inner.observe();
    Expr Again{Op::Call,
               {{Op::Sub, {Left, constant(1)}}, Inner.expression()},
               Self.Name};
    // Tail-call elimination turns this sum into an accumulator with a new PHI.
    if (Inner.Rng.percent(40))
      Again = {Op::Add, {Left, Again}};
    Inner.emit({Action::Return, {Again}});
  });
  Expr Call = B.callTo(Callee);
  Call.Operands[0] = B.input(Callee.Result.Element, constant(Depth));
  B.use(std::move(Call));
}

/// Returns an operation that 32-bit ARM turns into a library call.
static void libraryTailCall(Builder &B) {
  Scalar Ty = B.Rng.percent(60) ? Scalar::I32 : promoted(B.scalarType());
  Routine Callee{.Result = Ty,
                 .Parameters = {{0, Ty}, {1, Ty}},
                 .Inline = Inlining::Never};
  Callee = B.define(Callee, [&](Builder &Inner, const Routine &R) {
    if (Inner.Rng.percent(40))
      Inner.observe();
    Expr Quotient{Inner.Rng.pick({Op::Div, Op::Div, Op::Rem}),
                  {parameter(R, 0), parameter(R, 1)}};
    Inner.emit({Action::Return, {Inner.declare(Ty, Quotient)}});
  });
  B.sink(
      {Op::Call, {B.operand(), B.input(Ty, B.small(2, 99))}, Callee.Name, Ty});
}

ArrayRef<Feature> callFeatures() {
  static constexpr Feature Table[] = {
      {"inlined-call", 40, 4, inlinedCall},
      {"nested-inlining", 15, 3, nestedInlining},
      {"noinline-call", 30, 3, noinlineCall},
      {"repeated-call", 30, 2, repeatedCall},
      {"unused-arguments", 18, 4, unusedArguments},
      {"sibling-call", 18, 3, siblingCall},
      {"stack-arguments", 10, 3, stackArguments},
      {"musttail", 8, 3, mustTail},
      {"recursion", 12, 3, recursion},
      {"library-tail-call", 12, 3, libraryTailCall},
  };
  return Table;
}

} // namespace locfuzz::fuzzers
