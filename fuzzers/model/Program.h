// The program model: a small, typed subset of C held as a copyable tree.
//
// Any edit of the tree is allowed, provided that legalise() (Legalise.h) runs
// afterwards. It computes the members that are marked "derived", which are not
// serialised.

#ifndef LOCFUZZ_FUZZERS_MODEL_PROGRAM_H
#define LOCFUZZ_FUZZERS_MODEL_PROGRAM_H

#include "fuzzers/model/DataType.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace locfuzz::fuzzers {

enum class Op : uint8_t {
  Constant, ///< Value, of type Ty.
  Local,    ///< The innermost local called Value.
  Global,   ///< The global called Value.
  Index,    ///< An element of an array, vector or pointer variable.
  Member,   ///< Field number Value of a struct variable.
  AddressOf,
  List,   ///< The first leaves of a Ty; the rest are zero.
  Cast,   ///< A conversion to Ty.
  Call,   ///< A call of the routine called Value.
  Opaque, ///< A call of opaque function number Value.
  PostDecrement,
  Negate,
  Complement,
  Not,
  Mul,
  Div,
  Rem,
  Add,
  Sub,
  Shl,
  Shr,
  And,
  Xor,
  Or,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  Equal,
  NotEqual,
  LogicalAnd,
  LogicalOr,
  Select
};

struct OpInfo {
  llvm::StringLiteral Name;
  /// The number of operands, or -1 if it varies.
  int Arity;
  /// C's precedence. An operator with a higher number binds tighter.
  unsigned Precedence;
};

/// Indexed by Op. A binary operator's name is its spelling.
llvm::ArrayRef<OpInfo> operators();
inline const OpInfo &info(Op O) { return operators()[unsigned(O)]; }
inline bool isVariable(Op O) { return O == Op::Local || O == Op::Global; }
inline bool isPlace(Op O) { return O >= Op::Local && O <= Op::Member; }
inline bool isCall(Op O) { return O == Op::Call || O == Op::Opaque; }
inline bool isArithmetic(Op O) { return O >= Op::Mul && O <= Op::Or; }
inline bool isShift(Op O) { return O == Op::Shl || O == Op::Shr; }
inline bool isBitwise(Op O) { return O >= Op::And && O <= Op::Or; }
inline bool isComparison(Op O) { return O >= Op::Less && O <= Op::NotEqual; }
inline bool isLogical(Op O) {
  return O == Op::LogicalAnd || O == Op::LogicalOr;
}

/// The undefined external functions. They do nothing and return 0.
enum class Opaque : uint8_t {
  Stop,
  Sink,
  SinkLong,
  SinkDouble,
  SinkPointer,
  Get
};

struct OpaqueInfo {
  llvm::StringLiteral Name;
  DataType Result;
  /// Void if the function has no parameter.
  DataType Parameter;
};

/// Indexed by Opaque.
llvm::ArrayRef<OpaqueInfo> opaqueFunctions();

/// What the program's run showed about an expression.
struct Facts {
  bool Reached = false;
  bool SignedWrap = false;
  bool UnsignedWrap = false;
  uint64_t FirstValue = 0;
};

/// Conversions are implicit, as in C. Integers are held extended to 64 bits,
/// and floating-point values as the bits of a double.
struct Expr {
  Op Kind = Op::Constant;
  std::vector<Expr> Operands;
  uint64_t Value = 0;
  /// Derived, except in a Constant, List or Cast.
  DataType Ty;
  /// Derived. For a Local, this is the Slot of its declaration. For a Global or
  /// a Call, it is the index of the global or the callee in the program.
  unsigned Slot = 0;
  /// Derived.
  Facts Run;

  /// Ignores the derived members.
  bool operator==(const Expr &Other) const;
  bool statesType() const {
    return Kind == Op::Constant || Kind == Op::List || Kind == Op::Cast;
  }
  /// The type and width of the storage that a scalar place refers to. A place
  /// is an expression that can be assigned to.
  Field field() const {
    return Kind == Op::Member ? Operands[0].Ty.leaf(Value) : Field{Ty.Element};
  }
};

enum class Action : uint8_t {
  Declare,  ///< A local called Id of type Ty; its initialiser.
  Assign,   ///< A place; its new value.
  Fill,     ///< memset: the first array element; the byte; how many elements.
  Evaluate, ///< A call.
  Scope,
  If,
  For,
  While,
  Do,
  Switch, ///< Each has its condition and a Body.
  Case,   ///< A label for the value Id, directly in the Body of a Switch.
  Default,
  Label, ///< Called Id.
  Goto,  ///< To a label in this block or one around it.
  Break,
  Continue,
  Return,  ///< The result, if there is one.
  TailCall ///< Returns the result of a musttail call.
};

struct ActionInfo {
  llvm::StringLiteral Name;
  /// The number of expressions, or -1 for at most one.
  int Arity;
};

/// Indexed by Action.
llvm::ArrayRef<ActionInfo> actions();
inline bool isCompound(Action A) {
  return A >= Action::Scope && A <= Action::Switch;
}
inline bool isLoop(Action A) { return A >= Action::For && A <= Action::Do; }
inline bool isLabel(Action A) {
  return A >= Action::Case && A <= Action::Label;
}
inline bool isJump(Action A) { return A >= Action::Goto; }
inline bool isReturn(Action A) { return A >= Action::Return; }

struct Stmt;
using Block = std::vector<Stmt>;

struct Stmt {
  Action Kind = Action::Scope;
  std::vector<Expr> Exprs;
  Block Body;
  Block Else;
  /// The first clause of a For: at most one Declare or Assign.
  Block Init;
  /// The third clause of a For: assignments.
  Block Step;
  unsigned Id = 0;
  DataType Ty;
  /// The generator feature that made this statement, for statistics.
  std::string Origin;
  /// Derived. A routine's parameters and then its declarations are numbered
  /// from 0, and this is the number of a declaration.
  unsigned Slot = 0;

  std::array<Block *, 4> blocks() { return {&Init, &Step, &Body, &Else}; }
  std::array<const Block *, 4> blocks() const {
    return {&Init, &Step, &Body, &Else};
  }
};

struct Variable {
  unsigned Name = 0;
  DataType Ty;
};

struct Global {
  unsigned Name = 0;
  DataType Ty;
  /// A Constant, or a List of them.
  Expr Init;
  bool IsVolatile = false;
};

enum class Inlining : uint8_t { Default, Never, Always };

struct Routine {
  unsigned Name = 0;
  DataType Result;
  std::vector<Variable> Parameters;
  Block Body;
  Inlining Inline = Inlining::Default;
  bool IsStatic = false;
  /// Derived: the number of parameters and declarations.
  unsigned Slots = 0;
};

struct Program {
  std::vector<Global> Globals;
  /// A routine calls only itself and those before it. The last one is main.
  std::vector<Routine> Routines;
  /// Whether the IR also carries the nsw and nuw flags that C does not imply
  /// but that held throughout the run.
  bool ProvenFlags = false;
};

inline bool isVolatile(const Program &P, const Expr &E) {
  return E.Kind == Op::Global && P.Globals[E.Slot].IsVolatile;
}

/// A literal with the value \p Value of type \p Ty, promoted as C requires.
Expr constant(Scalar Ty, uint64_t Value);
inline Expr constant(int Value) { return constant(Scalar::I32, Value); }
inline Expr local(unsigned Name) { return {Op::Local, {}, Name}; }
inline Expr castTo(Scalar Ty, Expr E) {
  return {Op::Cast, {std::move(E)}, 0, Ty};
}
inline Expr callOpaque(Opaque Callee, std::vector<Expr> Arguments = {}) {
  return {Op::Opaque, std::move(Arguments), uint64_t(Callee)};
}
inline Stmt declaration(const Variable &V, Expr Init) {
  return {.Kind = Action::Declare,
          .Exprs = {std::move(Init)},
          .Id = V.Name,
          .Ty = V.Ty};
}
/// The first value that \p E had in the last run, or zero.
Expr firstValue(const Expr &E);

/// Visits a tree, parents first. \p Visit may replace the node that it gets.
template <typename ExprT, typename Fn> void walkExpr(ExprT &E, Fn &&Visit) {
  Visit(E);
  for (auto &Operand : E.Operands)
    walkExpr(Operand, Visit);
}

template <typename BlockT, typename Fn> void walkStmts(BlockT &B, Fn &&Visit) {
  for (auto &S : B) {
    Visit(S);
    for (auto *Child : S.blocks())
      walkStmts(*Child, Visit);
  }
}

template <typename BlockT, typename Fn> void walkExprs(BlockT &B, Fn &&Visit) {
  walkStmts(B, [&](auto &S) {
    for (auto &E : S.Exprs)
      walkExpr(E, Visit);
  });
}

bool contains(const Expr &E, llvm::function_ref<bool(const Expr &)> Matches);
/// Every statement, every expression and every non-empty block of the
/// routines, parents first.
std::vector<Stmt *> statementsOf(Program &P);
std::vector<Expr *> expressionsOf(Program &P);
std::vector<Block *> blocksOf(Routine &R);
std::vector<Block *> blocksOf(Program &P);
/// The names of the locals of \p R whose address is taken.
llvm::SmallVector<unsigned> addressTaken(const Routine &R);
/// A number above the name of every local and label in \p R.
unsigned unusedName(const Routine &R);
unsigned unusedGlobalName(const Program &P);
/// Renames every local and label that \p B declares or uses.
void renameLocals(Block &B, llvm::function_ref<unsigned(unsigned)> NewName);
/// Renames the globals and routines in order, starting at the given numbers.
void renumber(Program &P, unsigned FirstGlobal, unsigned FirstRoutine);
/// Replaces statement \p I of \p B by the statements nested in it.
void unwrap(Block &B, size_t I);

} // namespace locfuzz::fuzzers

#endif
