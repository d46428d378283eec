// The static rules of the program model, enforced by rewriting what breaks
// them.
//
// Besides C's own rules, these keep behaviour independent of evaluation order
// and of floating-point contraction, keep pointers from dangling, and keep
// jumps from skipping an initialiser.

#ifndef LOCFUZZ_FUZZERS_MODEL_CHECKER_H
#define LOCFUZZ_FUZZERS_MODEL_CHECKER_H

#include "fuzzers/model/Program.h"

namespace locfuzz::fuzzers {

/// How deep statements may nest, and expressions within them.
constexpr unsigned MaxNesting = 12;

/// Makes one pass over \p P, which resolves names and derives types. Returns
/// whether it changed the program, in which case another pass is needed.
bool check(Program &P);

/// The rules for the expressions of one routine.
class ExprChecker {
public:
  ExprChecker(Program &P, Routine &R) : P(P), R(R), Escaped(addressTaken(R)) {}

  /// Makes \p E fit where a \p Wanted is assigned. Fails only for a pointer,
  /// which has no constant to fall back on.
  bool coerce(Expr &E, const DataType &Wanted);

  bool Changed = false;

protected:
  struct Binding : Variable {
    unsigned Slot;
  };

  /// Derives the type of \p E, or returns false if it has none.
  bool infer(Expr &E);
  void requireArithmetic(Expr &E);
  void requireInteger(Expr &E);
  /// Whether no call can change the value of \p E, or notice its evaluation.
  bool isStable(const Expr &E) const;
  static bool hasCall(const Expr &E) {
    return contains(E, [](const Expr &Part) { return isCall(Part.Kind); });
  }
  /// Takes \p New by value, as it is often a part of \p Old.
  template <typename T> void replace(T &Old, T New) {
    if (Old == New)
      return;
    Old = std::move(New);
    Changed = true;
  }

  Program &P;
  Routine &R;
  /// The locals in scope, innermost last. One that is being initialised is
  /// void.
  llvm::SmallVector<Binding, 32> Visible;

private:
  bool inferNode(Expr &E);
  bool inferVariable(Expr &E);
  bool inferElement(Expr &E);
  bool inferAddress(Expr &E);
  bool inferList(Expr &E);
  bool inferCast(Expr &E);
  bool inferCall(Expr &E);
  bool inferBinary(Expr &E);
  void inferScalarBinary(Expr &E);
  void forceArithmetic(Expr &E, bool HasType);
  void forbidContraction(Expr &E);
  bool isOrderFree(llvm::ArrayRef<Expr> Operands) const;

  llvm::SmallVector<unsigned> Escaped;
  unsigned Depth = 0;
};

} // namespace locfuzz::fuzzers

#endif
