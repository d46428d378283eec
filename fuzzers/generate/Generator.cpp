#include "fuzzers/generate/Generator.h"
#include "fuzzers/generate/Builder.h"
#include "fuzzers/model/Legalise.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace locfuzz::fuzzers {

static constexpr StringLiteral ProvenFlagsFeature = "proven-flags";
/// With fewer calls, the oracles would have little to compare.
static constexpr size_t MinOpaqueCalls = 4;

ArrayRef<Feature> features() {
  static const std::vector<Feature> All = [] {
    std::vector<Feature> Rows;
    for (ArrayRef<Feature> Table :
         {valueFeatures(), memoryFeatures(), flowFeatures(), callFeatures()})
      append_range(Rows, Table);
    return Rows;
  }();
  return All;
}

ArrayRef<TypeFamily> typeFamilies() {
  static constexpr TypeFamily Table[] = {
      {"bool", 25, Scalar::Bool, Scalar::Bool},
      {"8-bit", 35, Scalar::I8, Scalar::U8},
      {"16-bit", 35, Scalar::I16, Scalar::U16},
      {"int", 100, Scalar::I32, Scalar::I32},
      {"unsigned", 60, Scalar::U32, Scalar::U32},
      {"64-bit", 50, Scalar::I64, Scalar::U64},
      {"float", 22, Scalar::F32, Scalar::F64},
  };
  return Table;
}

Policy::Policy(Random &Rng)
    : Types(std::size(Scalars)), Operators(operators().size()) {
  auto Draw = [&](unsigned Chance, unsigned Weight) {
    return Rng.percent(Chance) ? Weight * Rng.between(1, 3) : 0;
  };
  for (const Feature &F : features())
    Features.push_back(Draw(F.Chance, F.Weight));
  for (const TypeFamily &Family : typeFamilies())
    std::fill(&Types[unsigned(Family.First)], &Types[unsigned(Family.Last)] + 1,
              Draw(Family.Chance, Family.First == Family.Last ? 2 : 1));
  for (unsigned I = unsigned(Op::Negate); I != Operators.size(); ++I)
    Operators[I] =
        Op(I) == Op::Add ? Draw(100, 4) : Draw(60, isArithmetic(Op(I)) ? 3 : 1);
  Operators[unsigned(Op::Cast)] = Draw(60, 3);
  Operators[unsigned(Op::Select)] *= 3;
  ConstantOperands = Rng.between(25, 60);
  InputOperands = Rng.between(2, 12);
  LargeConstants = Rng.pick({0, 15, 30, 50});
  NegativeConstants = Rng.pick({0, 25, 50});
  DeepExpressions = Rng.between(5, 35);
  OpaqueBounds = Rng.between(40, 95);
  ProvenFlags = Rng.percent(25);
}

/// Main mostly passes inputs to routines that are not inlined. Code in main
/// itself would not test argument registers or entry values.
static Program generateUnchecked(Random &Rng) {
  Program P;
  Generation G(P, Rng, Rng.between(34, 54));
  P.ProvenFlags = G.Probabilities.ProvenFlags;
  Routine Main{.Name = G.NextRoutine++, .Result = Scalar::I32};
  Builder B(G, Main);
  Main.Body = B.block([&] {
    for (int Left = Rng.pick({1, 1, 2, 2, 3}); Left && G.Budget > 0; --Left) {
      int Share = G.Budget / Left;
      if (Rng.percent(12)) {
        B.statements(Share);
        continue;
      }
      Routine Callee{.Result = B.scalarType(),
                     .Parameters = B.parameters(1, 4),
                     .Inline = Inlining::Never};
      Callee = B.define(Callee, [&](Builder &Inner, const Routine &) {
        Inner.Depth = 1;
        Inner.statements(Share);
        Inner.observe();
        Inner.finish();
      });
      for (int Calls = Rng.between(1, 2); Calls--;)
        B.evaluate(B.callTo(Callee));
    }
  });
  P.Routines.push_back(std::move(Main));
  return P;
}

Program generate(uint64_t Seed) {
  // Hash the seed, so that related seeds give unrelated random numbers.
  Random Rng(Random(Seed).next());
  while (true) {
    Program P = generateUnchecked(Rng);
    std::optional<Execution> Run = legalise(P);
    if (Run && Run->Calls.size() >= MinOpaqueCalls) {
      renumber(P, 0, 0);
      return P;
    }
  }
}

std::vector<StringRef> allFeatures() {
  std::vector<StringRef> Names = {ProvenFlagsFeature};
  for (const TypeFamily &Family : typeFamilies())
    Names.push_back(Family.Name);
  for (const Feature &F : features())
    Names.push_back(F.Name);
  return Names;
}

std::vector<StringRef> featuresOf(const Program &P) {
  StringSet<> Present;
  auto NoteType = [&](const DataType &Ty) {
    for (const TypeFamily &Family : typeFamilies())
      if (Ty.Element >= Family.First && Ty.Element <= Family.Last)
        Present.insert(Family.Name);
  };
  if (P.ProvenFlags)
    Present.insert(ProvenFlagsFeature);
  for (const Routine &R : P.Routines) {
    for (const Variable &V : R.Parameters)
      NoteType(V.Ty);
    walkStmts(R.Body, [&](const Stmt &S) {
      Present.insert(S.Origin);
      NoteType(S.Ty);
    });
  }
  std::vector<StringRef> Names = allFeatures();
  std::erase_if(Names, [&](StringRef Name) { return !Present.contains(Name); });
  return Names;
}

} // namespace locfuzz::fuzzers
