// Appends random code to a block. Features are written in terms of this class.
//
// It need not be exact: legalise() later repairs types, overflow and run
// length.

#ifndef LOCFUZZ_FUZZERS_GENERATE_BUILDER_H
#define LOCFUZZ_FUZZERS_GENERATE_BUILDER_H

#include "fuzzers/generate/Policy.h"

namespace locfuzz::fuzzers {

/// What the builders of one program share.
struct Generation {
  Generation(Program &P, Random &Rng, int Budget);

  /// Holds only the routines that new code may call. New ones are appended.
  Program &P;
  Random &Rng;
  const Policy Odds;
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
  /// A global that is not volatile, and new unless one has this type.
  Expr global(const DataType &Ty);
  /// A local whose type \p Matches, most likely a recent one.
  std::optional<Expr> findLocal(Filter Matches, bool ToWrite = false);
  /// An element, field or pointee of \p Whole, or Whole itself if it is scalar.
  Expr partOf(Expr Whole);
  /// A scalar that is not a literal.
  Expr operand();
  Expr integer();
  Expr operation();
  Expr expression();
  Expr condition();
  /// Something to assign to a \p Ty. It may declare a local to point to.
  Expr valueOf(const DataType &Ty);
  /// \p Value, either plainly or hidden from the optimiser in a new local.
  Expr bound(int Value);
  /// How often a new loop may repeat, at most \p Most, for the run to stay
  /// short.
  int trips(int Most = 6);

  // Statements.
  Stmt &emit(Stmt S);
  /// Later code may use the local, and may write to it unless it is \p
  /// ReadOnly.
  Expr declare(const DataType &Ty, Expr Init, bool ReadOnly = false);
  Expr declare(const DataType &Ty) { return declare(Ty, valueOf(Ty)); }
  /// A local that later code will not pick.
  Expr declareHidden(const DataType &Ty, Expr Init);
  /// A scalar local that may be written to, declared here if there is none.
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
  /// Some opaque call.
  void observe();
  void emitIf(Expr Condition, Body Then, Body Else = nullptr);
  /// A for loop from zero, whose counter \p Fill gets and may outlive the loop.
  void countUp(int Trips, llvm::function_ref<void(const Expr &)> Fill);
  /// Random features, to make about \p Count statements if the budget allows.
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
  /// Makes \p Call, and keeps its result.
  void use(Expr Call);

  struct Local : Variable {
    bool ReadOnly = false;
  };

  Generation &G;
  Random &Rng;
  DataType Result;
  llvm::SmallVector<Local, 24> Visible;
  unsigned NextName;
  /// About how often the code being emitted will run.
  int Repeats = 1;
  /// Counts the blocks and calls around it.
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
