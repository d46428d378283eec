#include "fuzzers/mutate/Mutator.h"
#include "fuzzers/generate/Builder.h"
#include "fuzzers/generate/Generator.h"
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Legalise.h"

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

constexpr unsigned MaxTries = 32;
constexpr StringLiteral LastResort = "regenerate";

/// A random position in a program, and a builder that knows what is in scope
/// there. While this object exists, the position's routine and all later ones
/// are taken out of the program, so that new code calls only earlier routines.
class EditPoint {
public:
  EditPoint(Program &P, Random &Rng) : G(P, Rng, /*Budget=*/12) {
    SmallVector<unsigned> Sizes;
    for (Routine &R : P.Routines)
      walkStmts(R.Body, [&Size = Sizes.emplace_back(1)](Stmt &) { ++Size; });
    auto First = P.Routines.begin() + Rng.weighted(Sizes);
    Later.assign(std::move_iterator(First),
                 std::move_iterator(P.Routines.end()));
    P.Routines.erase(First, P.Routines.end());
    B.emplace(G, routine());
    B->Depth = 1;
    descend(routine().Body);
  }

  ~EditPoint() { std::ranges::move(Later, std::back_inserter(G.P.Routines)); }

  Routine &routine() { return Later.front(); }
  bool isMain() const { return Later.size() == 1; }
  /// The statement after the position, or null at the end of a block.
  Stmt *next() { return Index < Parent->size() ? &(*Parent)[Index] : nullptr; }
  void insert(const Block &New) {
    Parent->insert(Parent->begin() + Index, New.begin(), New.end());
  }

  /// Removes up to \p Most statements after the position.
  Block take(size_t Most) {
    auto First = Parent->begin() + Index;
    auto Last = First + std::min(Most, Parent->size() - Index);
    Block Taken(First, Last);
    Parent->erase(First, Last);
    return Taken;
  }

  /// Picks a subexpression of the next statement that \p Matches, ignoring
  /// nested statements. Returns null if there is none.
  Expr *expression(function_ref<bool(const Expr &)> Matches) {
    SmallVector<Expr *> Found;
    if (Stmt *S = next())
      for (Expr &Root : S->Exprs)
        walkExpr(Root, [&](Expr &E) {
          if (Matches(E))
            Found.push_back(&E);
        });
    return Found.empty() ? nullptr : G.Rng.pick(Found);
  }

  Generation G;
  std::optional<Builder> B;
  Block *Parent = nullptr;
  size_t Index = 0;

private:
  void bringIntoScope(ArrayRef<Stmt> Before, bool ReadOnly) {
    for (const Stmt &S : Before)
      if (S.Kind == Action::Declare)
        B->Visible.push_back({{S.Id, S.Ty}, ReadOnly});
  }

  void descend(Block &Within) {
    Parent = &Within;
    Index = G.Rng.below(Within.size() + 1);
    bringIntoScope(ArrayRef(Within).take_front(Index), false);
    Stmt *S = next();
    if (!S || !isCompound(S->Kind) || G.Rng.percent(25))
      return;
    bringIntoScope(S->Init, /*ReadOnly=*/true);
    ++B->Depth;
    if (isLoop(S->Kind)) {
      B->InLoop = true;
      B->Repeats *= 4;
    }
    descend(S->Else.empty() || G.Rng.percent(50) ? S->Body : S->Else);
  }

  std::vector<Routine> Later;
};

bool isNumber(const Expr &E) { return E.Ty.isArithmetic(); }

/// Inserts any feature, not only one of the policy's, so that a program can
/// gain features that it was not generated with.
void insertFeature(EditPoint &At) {
  At.insert(At.B->clause([&] { At.B->apply(At.G.Rng.pick(features())); }));
}

void insertStatement(EditPoint &At) {
  At.insert(At.B->clause([&] { At.B->statements(1); }));
}

void insertOpaqueCall(EditPoint &At) {
  At.insert(At.B->clause([&] { At.B->observe(); }));
}

void deleteStatements(EditPoint &At) { At.take(At.G.Rng.between(1, 4)); }

void moveStatement(EditPoint &At) {
  Block Moved = At.take(1);
  At.Index = At.G.Rng.below(At.Parent->size() + 1);
  At.insert(Moved);
}

void repeatStatement(EditPoint &At) {
  if (Stmt *S = At.next())
    At.insert({*S});
}

void wrapInBranch(EditPoint &At) {
  At.insert(
      {{Action::If, {At.B->condition()}, At.take(At.G.Rng.between(1, 3))}});
}

void wrapInLoop(EditPoint &At) {
  Builder &B = *At.B;
  Block Wrapped = At.take(At.G.Rng.between(1, 4));
  At.insert(B.clause([&] {
    B.countUp(B.trips(), [&](const Expr &) {
      for (Stmt &S : Wrapped)
        B.emit(std::move(S));
    });
  }));
}

void unwrapStatement(EditPoint &At) {
  while (At.next() && !isCompound(At.next()->Kind))
    ++At.Index;
  if (At.next())
    unwrap(*At.Parent, At.Index);
}

void replaceExpression(EditPoint &At) {
  if (Expr *E = At.expression(isNumber))
    *E = At.B->expression();
}

/// Moves a subexpression into a new local, which the compiler must then
/// describe.
void nameExpression(EditPoint &At) {
  Expr *E = At.expression(
      [](const Expr &E) { return isNumber(E) && E.Kind >= Op::Cast; });
  if (E)
    At.insert(At.B->clause([&] { *E = At.B->declare(E->Ty, *E); }));
}

void changeOperator(EditPoint &At) {
  auto IsBinary = [](const Expr &E) {
    return E.Kind >= Op::Mul && E.Kind <= Op::LogicalOr;
  };
  if (Expr *E = At.expression(IsBinary))
    E->Kind = Op(At.G.Rng.between(int(Op::Mul), int(Op::LogicalOr)));
}

void changeConstant(EditPoint &At) {
  if (Expr *E =
          At.expression([](const Expr &E) { return E.Kind == Op::Constant; }))
    *E = At.G.Rng.percent(30) ? At.B->input(E->Ty.Element, *E)
                              : At.B->literal(E->Ty.Element);
}

void changeInput(EditPoint &At) {
  if (At.G.P.Globals.empty())
    return;
  Global &Input = At.G.Rng.pick(At.G.P.Globals);
  if (Input.Ty.isArithmetic())
    Input.Init = At.B->literal(Input.Ty.Element);
}

void changeType(EditPoint &At) {
  std::vector<Variable> &Parameters = At.routine().Parameters;
  DataType *Ty = At.next() && At.next()->Kind == Action::Declare
                     ? &At.next()->Ty
                 : Parameters.empty() ? nullptr
                                      : &At.G.Rng.pick(Parameters).Ty;
  if (Ty && Ty->isArithmetic())
    *Ty = At.B->scalarType();
}

void changeInlining(EditPoint &At) {
  if (At.isMain())
    return;
  At.routine().Inline = At.G.Rng.pick({Inlining::Default, Inlining::Never});
  At.routine().IsStatic = At.G.Rng.percent(50);
}

void toggleProvenFlags(EditPoint &At) { At.G.P.ProvenFlags ^= true; }

struct Mutator {
  StringLiteral Name;
  unsigned Weight;
  void (*Apply)(EditPoint &);
};

constexpr Mutator Mutators[] = {
    {"insert-feature", 10, insertFeature},
    {"insert-statement", 6, insertStatement},
    {"insert-opaque-call", 4, insertOpaqueCall},
    {"delete-statements", 14, deleteStatements},
    {"move-statement", 4, moveStatement},
    {"repeat-statement", 2, repeatStatement},
    {"wrap-in-branch", 3, wrapInBranch},
    {"wrap-in-loop", 3, wrapInLoop},
    {"unwrap", 2, unwrapStatement},
    {"replace-expression", 8, replaceExpression},
    {"name-expression", 6, nameExpression},
    {"change-operator", 10, changeOperator},
    {"change-constant", 8, changeConstant},
    {"change-input", 4, changeInput},
    {"change-type", 6, changeType},
    {"change-inlining", 3, changeInlining},
    {"toggle-proven-flags", 1, toggleProvenFlags},
};

/// Applies \p Edit to copies of \p P until one is different, legal and of a
/// good size. If \p P is already outside the size limits, an edit may only
/// bring it closer to them.
bool tryEdits(Program &P, Random &Rng, function_ref<void(EditPoint &)> Edit) {
  Listing Before = layOut(P);
  for (unsigned Try = 0; Try != MaxTries; ++Try) {
    Program Copy = P;
    {
      EditPoint At(Copy, Rng);
      Edit(At);
    }
    std::optional<Execution> Run = legalise(Copy);
    if (!Run || Run->Calls.empty())
      continue;
    // Without this, the numbers in names would grow with every mutation.
    renumber(Copy, 0, 0);
    Listing After = layOut(Copy);
    if ((After.Text != Before.Text || Copy.ProvenFlags != P.ProvenFlags) &&
        After.Lines >= std::min(Before.Lines, MinMutantLines) &&
        After.Lines <= std::max(Before.Lines, MaxMutantLines) &&
        After.Text.size() <=
            std::max<size_t>(Before.Text.size(), 50 * MaxMutantLines)) {
      P = std::move(Copy);
      return true;
    }
  }
  return false;
}

/// Gives the locals that \p Piece declares new names, and points its other
/// names at locals of the same kind that \p B can see.
void rebind(Block &Piece, Builder &B) {
  SmallDenseMap<unsigned, unsigned> Names;
  auto Fresh = [&](unsigned Old) {
    return Names.try_emplace(Old, B.NextName + Names.size()).first->second;
  };
  walkStmts(Piece, [&](const Stmt &S) {
    if (S.Kind == Action::Declare)
      Fresh(S.Id);
  });
  walkExprs(Piece, [&](const Expr &E) {
    auto IsSimilar = [&](const DataType &Ty) { return Ty.Kind == E.Ty.Kind; };
    if (E.Kind == Op::Local && !Names.contains(E.Value))
      if (std::optional<Expr> Similar =
              B.findLocal(IsSimilar, /*ToWrite=*/true))
        Names[E.Value] = Similar->Value;
  });
  renameLocals(Piece, Fresh);
}

} // namespace

StringRef mutate(Program &P, uint64_t Seed) {
  static const auto Weights =
      to_vector(map_range(Mutators, [](const Mutator &M) { return M.Weight; }));
  Random Rng(Seed);
  const Mutator *Chosen = nullptr;
  if (tryEdits(P, Rng, [&](EditPoint &At) {
        Chosen = &Mutators[Rng.weighted(Weights)];
        Chosen->Apply(At);
      }))
    return Chosen->Name;
  P = generate(Rng.next());
  return LastResort;
}

std::vector<StringRef> allMutators() {
  std::vector<StringRef> Names = {LastResort};
  for (const Mutator &M : Mutators)
    Names.push_back(M.Name);
  return Names;
}

void crossOver(Program &Into, const Program &Other, uint64_t Seed) {
  Random Rng(Seed);
  tryEdits(Into, Rng, [&](EditPoint &At) {
    Program Donor = Other;
    renumber(Donor, unusedGlobalName(At.G.P), At.G.NextRoutine);
    Block Piece = EditPoint(Donor, Rng).take(Rng.between(2, 8));
    rebind(Piece, *At.B);
    At.take(Rng.below(Piece.size() + 1));
    At.insert(Piece);
    // Legalising drops whatever the piece does not use.
    append_range(At.G.P.Globals, Donor.Globals);
    append_range(At.G.P.Routines, drop_end(Donor.Routines));
  });
}

} // namespace locfuzz::fuzzers
