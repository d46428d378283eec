// The static rules of the program model, enforced by rewriting what breaks
// them.
//
// Besides C's own rules, these keep behaviour independent of evaluation order
// and of floating-point contraction, keep pointers from dangling, and keep
// jumps from skipping an initialiser.

#ifndef LOCFUZZ_FUZZERS_MODEL_CHECKER_H
#define LOCFUZZ_FUZZERS_MODEL_CHECKER_H

#include "fuzzers/model/Program.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <utility>

namespace locfuzz::fuzzers {

/// The limit on the nesting of statements, and on that of expressions.
constexpr unsigned MaxNesting = 12;

/// Makes one pass over \p P, which resolves names and derives types. Returns
/// whether it changed the program, in which case another pass is needed.
bool check(Program &P);

/// The rules for the expressions of one routine.
class ExprChecker {
public:
  ExprChecker(Program &P, Routine &R) : P(P), R(R), Escaped(addressTaken(R)) {}

  /// Rewrites \p E so that it can be assigned to a \p Wanted. Fails only for a
  /// pointer, which has no constant to fall back on.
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
  /// Whether \p E can be evaluated before or after any call with the same
  /// effect.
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
  /// The locals in scope, innermost last. A local has the type void while its
  /// own initialiser is checked, so that it cannot be used there.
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
