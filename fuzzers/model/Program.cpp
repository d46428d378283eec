#include "fuzzers/model/Program.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace locfuzz::fuzzers {

ArrayRef<OpInfo> operators() {
  static constexpr OpInfo Table[] = {
      {"const", 0, 15},   {"local", 0, 15},  {"global", 0, 15},
      {"index", 2, 15},   {"member", 1, 15}, {"address", 1, 14},
      {"list", -1, 15},   {"cast", 1, 14},   {"call", -1, 15},
      {"opaque", -1, 15}, {"--", 1, 15},     {"neg", 1, 14},
      {"~", 1, 14},       {"!", 1, 14},      {"*", 2, 13},
      {"/", 2, 13},       {"%", 2, 13},      {"+", 2, 12},
      {"-", 2, 12},       {"<<", 2, 11},     {">>", 2, 11},
      {"&", 2, 8},        {"^", 2, 7},       {"|", 2, 6},
      {"<", 2, 10},       {">", 2, 10},      {"<=", 2, 10},
      {">=", 2, 10},      {"==", 2, 9},      {"!=", 2, 9},
      {"&&", 2, 5},       {"||", 2, 4},      {"?:", 3, 3}};
  static_assert(std::size(Table) == unsigned(Op::Select) + 1);
  return Table;
}

ArrayRef<ActionInfo> actions() {
  static constexpr ActionInfo Table[] = {
      {"declare", 1}, {"assign", 2},  {"fill", 3},  {"evaluate", 1},
      {"scope", 0},   {"if", 1},      {"for", 1},   {"while", 1},
      {"do", 1},      {"switch", 1},  {"case", 0},  {"default", 0},
      {"label", 0},   {"goto", 0},    {"break", 0}, {"continue", 0},
      {"return", -1}, {"musttail", 1}};
  static_assert(std::size(Table) == unsigned(Action::TailCall) + 1);
  return Table;
}

ArrayRef<OpaqueInfo> opaqueFunctions() {
  static const OpaqueInfo Table[] = {
      {"stop", Scalar::Void, Scalar::Void},
      {"sink", Scalar::Void, Scalar::I32},
      {"sinkl", Scalar::Void, Scalar::I64},
      {"sinkd", Scalar::Void, Scalar::F64},
      {"sinkp", Scalar::Void, DataType::pointerTo(Scalar::Void)},
      {"get", Scalar::I32, Scalar::Void}};
  return Table;
}

bool Expr::operator==(const Expr &Other) const {
  return Kind == Other.Kind && Value == Other.Value &&
         (!statesType() || Ty == Other.Ty) && Operands == Other.Operands;
}

Expr constant(Scalar Ty, uint64_t Value) {
  return {Op::Constant, {}, Value, promoted(Ty)};
}

Expr firstValue(const Expr &E) {
  if (!E.Ty.isArithmetic())
    return constant(0);
  return E.Kind == Op::Constant ? E : constant(E.Ty.Element, E.Run.FirstValue);
}

bool contains(const Expr &E, function_ref<bool(const Expr &)> Matches) {
  return Matches(E) || any_of(E.Operands, [&](const Expr &Operand) {
           return contains(Operand, Matches);
         });
}

std::vector<Stmt *> statementsOf(Program &P) {
  std::vector<Stmt *> All;
  for (Routine &R : P.Routines)
    walkStmts(R.Body, [&](Stmt &S) { All.push_back(&S); });
  return All;
}

std::vector<Expr *> expressionsOf(Program &P) {
  std::vector<Expr *> All;
  for (Routine &R : P.Routines)
    walkExprs(R.Body, [&](Expr &E) { All.push_back(&E); });
  return All;
}

std::vector<Block *> blocksOf(Routine &R) {
  std::vector<Block *> All = {&R.Body};
  walkStmts(R.Body, [&](Stmt &S) {
    for (Block *Child : S.blocks())
      if (!Child->empty())
        All.push_back(Child);
  });
  return All;
}

std::vector<Block *> blocksOf(Program &P) {
  std::vector<Block *> All;
  for (Routine &R : P.Routines)
    append_range(All, blocksOf(R));
  return All;
}

SmallVector<unsigned> addressTaken(const Routine &R) {
  SmallVector<unsigned> Names;
  walkExprs(R.Body, [&](const Expr &E) {
    if (E.Kind != Op::AddressOf)
      return;
    const Expr *Base = &E;
    while (!Base->Operands.empty())
      Base = &Base->Operands[0];
    if (Base->Kind == Op::Local)
      Names.push_back(Base->Value);
  });
  return Names;
}

unsigned unusedName(const Routine &R) {
  unsigned Name = 0;
  for (const Variable &V : R.Parameters)
    Name = std::max(Name, V.Name + 1);
  walkStmts(R.Body, [&](const Stmt &S) {
    if (S.Kind == Action::Declare || S.Kind == Action::Label)
      Name = std::max(Name, S.Id + 1);
  });
  return Name;
}

unsigned unusedGlobalName(const Program &P) {
  unsigned Name = 0;
  for (const Global &G : P.Globals)
    Name = std::max(Name, G.Name + 1);
  return Name;
}

void renameLocals(Block &B, function_ref<unsigned(unsigned)> NewName) {
  walkStmts(B, [&](Stmt &S) {
    if (S.Kind == Action::Declare || S.Kind == Action::Label ||
        S.Kind == Action::Goto)
      S.Id = NewName(S.Id);
  });
  walkExprs(B, [&](Expr &E) {
    if (E.Kind == Op::Local)
      E.Value = NewName(E.Value);
  });
}

void renumber(Program &P, unsigned FirstGlobal, unsigned FirstRoutine) {
  for (Expr *E : expressionsOf(P))
    if (E->Kind == Op::Global || E->Kind == Op::Call)
      E->Value = E->Slot + (E->Kind == Op::Call ? FirstRoutine : FirstGlobal);
  for (Global &G : P.Globals)
    G.Name = FirstGlobal++;
  for (Routine &R : P.Routines)
    R.Name = FirstRoutine++;
}

void unwrap(Block &B, size_t I) {
  Stmt Outer = std::move(B[I]);
  auto At = B.erase(B.begin() + I);
  for (Block *Part : {&Outer.Step, &Outer.Else, &Outer.Body, &Outer.Init})
    At = B.insert(At, Part->begin(), Part->end());
}

} // namespace locfuzz::fuzzers
