// Appends random code to a block. Features are written in terms of this class.
//
// The code need not be valid, because legalise() later repairs type errors,
// undefined behaviour and runs that are too long.

#ifndef LOCFUZZ_FUZZERS_GENERATE_BUILDER_H
#define LOCFUZZ_FUZZERS_GENERATE_BUILDER_H

#include "fuzzers/generate/Policy.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <utility>
#include <vector>

namespace locfuzz::fuzzers {

/// The state that all the builders of one program share.
struct Generation {
  Generation(Program &P, Random &Rng, int Budget);

  /// Holds only the routines that new code may call. New ones are appended.
  Program &P;
  Random &Rng;
  const Policy Probabilities;
  /// How many more statements the program should get.
  int Budget;
  unsigned NextRoutine = 0;
};

class Builder {
public:
  using Body = llvm::function_ref<void()>;
  using Filter = llvm::function_ref<bool(const DataType &)>;

  /// Starts with the parameters of \p R in scope.
  Builder(Generation &G, const Routine &R);

  // Types and literals.
  Scalar scalarType();
  Scalar integerType();
  Expr literal(Scalar Ty);
  Expr small(int Low, int High) { return constant(Rng.between(Low, High)); }

  // Expressions.
  /// Reads a new volatile global, whose value the optimiser cannot see.
  Expr input(Scalar Ty, Expr Value);
  Expr input(Scalar Ty) { return input(Ty, literal(Ty)); }
  /// Returns a new or existing global of this type that is not volatile.
  Expr global(const DataType &Ty);
  /// Picks a local whose type \p Matches, and prefers recent ones.
  std::optional<Expr> findLocal(Filter Matches, bool ToWrite = false);
  /// An element, field or pointee of \p Whole, or Whole itself if it is scalar.
  Expr partOf(Expr Whole);
  /// Returns a scalar expression that is not a literal.
  Expr operand();
  Expr integer();
  Expr operation();
  Expr expression();
  Expr condition();
  /// Returns a value that can be assigned to a \p Ty. For a pointer, this may
  /// declare a local for it to point to.
  Expr valueOf(const DataType &Ty);
  /// Returns a loop bound: either the literal \p Value, or a new local that
  /// holds it where the optimiser cannot see.
  Expr bound(int Value);
  /// Picks a trip count of at most \p Most that keeps the whole run short.
  int trips(int Most = 6);

  // Statements.
  Stmt &emit(Stmt S);
  /// Later code may use the local, and may write to it unless it is \p
  /// ReadOnly.
  Expr declare(const DataType &Ty, Expr Init, bool ReadOnly = false);
  Expr declare(const DataType &Ty) { return declare(Ty, valueOf(Ty)); }
  /// Declares a local that randomly generated code will not use.
  Expr declareHidden(const DataType &Ty, Expr Init);
  /// Picks a scalar local that may be written to, or declares one if there is
  /// none.
  Expr variable();
  void assign(Expr Place, Expr Value) {
    emit({Action::Assign, {std::move(Place), std::move(Value)}});
  }
  void update(const Expr &Place, Op O, Expr By) {
    assign(Place, {O, {Place, std::move(By)}});
  }
  void evaluate(Expr Call) { emit({Action::Evaluate, {std::move(Call)}}); }
  void stop() { evaluate(callOpaque(Opaque::Stop)); }
  /// Passes \p E to the opaque function for its type.
  void sink(Expr E);
  /// Emits a random opaque call, at which the oracles compare every variable.
  void observe();
  void emitIf(Expr Condition, Body Then, Body Else = nullptr);
  /// Emits a for loop that counts up from zero, and passes the counter to \p
  /// Fill, which emits the body. The counter may stay in scope after the loop.
  void countUp(int Trips, llvm::function_ref<void(const Expr &)> Fill);
  /// Applies random features until about \p Count statements have been emitted
  /// or the budget runs out.
  void statements(int Count);
  void apply(const Feature &F);
  /// Collects what \p Fill emits, in a scope of its own.
  Block block(Body Fill);
  Block loopBody(int Trips, Body Fill);
  /// Collects what \p Fill emits, leaving what it declares in scope.
  Block clause(Body Fill);

  // Routines.
  std::vector<Variable> parameters(int Low, int High);
  /// Adds \p R to the program with the body that \p Fill emits.
  Routine define(Routine R,
                 llvm::function_ref<void(Builder &, const Routine &)> Fill);
  /// Ends the routine with a random result.
  void finish();
  Expr callTo(const Routine &Callee);
  /// Emits \p Call, and usually stores or sinks its result.
  void use(Expr Call);

  struct Local : Variable {
    bool ReadOnly = false;
  };

  Generation &G;
  Random &Rng;
  DataType Result;
  llvm::SmallVector<Local, 24> Visible;
  unsigned NextName;
  /// An estimate of how often the code being emitted will run.
  int Repeats = 1;
  /// How many blocks and calls enclose the code being emitted.
  unsigned Depth = 0;
  bool InLoop = false;

private:
  Expr operation(unsigned Levels);
  Expr rightOperand(Op O, const Expr &Left, unsigned Levels);
  Expr addGlobal(const DataType &Ty, Expr Init, bool IsVolatile);

  Block *Out = nullptr;
  llvm::StringRef Origin;
};

} // namespace locfuzz::fuzzers

#endif
