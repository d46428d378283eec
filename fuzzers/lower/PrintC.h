// Prints a program as C. The printer alone decides names, lines and braces, and
// the debug info of the IR follows it.

#ifndef LOCFUZZ_FUZZERS_LOWER_PRINTC_H
#define LOCFUZZ_FUZZERS_LOWER_PRINTC_H

#include "fuzzers/model/Program.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <string>

namespace locfuzz::fuzzers {

struct Span {
  unsigned Line = 0, Column = 0, LastLine = 0;
};

/// A program's C file, and where each part of the program is in it.
struct Listing {
  std::string Text;
  unsigned Lines = 0;
  /// The position of each Global, Routine, Stmt and braced Block, keyed by its
  /// address.
  llvm::DenseMap<const void *, Span> Spans;
  /// The struct and vector types. The file starts with their definitions, one
  /// on each line.
  llvm::SmallVector<DataType> Types;
  unsigned PrototypeLine = 0;

  unsigned lineOf(const DataType &Ty) const;
  std::string nameOf(const DataType &Ty) const;
};

Listing layOut(const Program &P);
inline std::string printC(const Program &P) { return layOut(P).Text; }

/// Whether an assignment is printed as `a op= b`.
inline bool isUpdate(const Expr &Place, const Expr &Value) {
  return isArithmetic(Value.Kind) && Value.Operands[0] == Place;
}

std::string localName(unsigned Name);
std::string fieldName(unsigned Index);
std::string nameOf(const Global &G);
std::string nameOf(const Program &P, const Routine &R);

/// Prints expressions and declarators, for layOut().
class ExprPrinter {
public:
  ExprPrinter(const Program &P, const Listing &Names) : P(P), Names(Names) {}

  /// Adds parentheses if \p E binds more loosely than \p Precedence.
  std::string print(const Expr &E, unsigned Precedence = 0) const;
  std::string initialiser(const Expr &E) const;
  std::string assignment(const Expr &Place, const Expr &Value) const;
  std::string declarator(const DataType &Ty, const std::string &Name) const;

private:
  std::string node(const Expr &E) const;
  std::string list(llvm::ArrayRef<Expr> Items) const;
  std::string operand(const Expr &Parent, unsigned I) const;

  const Program &P;
  const Listing &Names;
};

} // namespace locfuzz::fuzzers

#endif
