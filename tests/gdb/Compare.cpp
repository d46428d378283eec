// compare-gdb COUNT: holds the DWARF oracle's readings at opaque calls to
// GDB's, on so many optimised programs for each target. Prints how they
// compare, and fails if more than one value in a hundred differs.
#include "harness/compile/BackEnd.h"
#include "harness/compile/Optimiser.h"
#include "oracles/lldb/Session.h"
#include "support/Child.h"
#include "tests/unit/harness/Generated.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Support/FormatVariadic.h"

using namespace locfuzz;
using namespace oracles;

static StringRef operatorsOf(const ShownVariable &Said, const Leaf &L) {
  auto *Entry = static_cast<const LocationEntry *>(Said.Origin);
  for (unsigned Code : {dwarf::DW_OP_entry_value, dwarf::DW_OP_convert,
                        dwarf::DW_OP_stack_value, dwarf::DW_OP_regx})
    if (Entry && any_of(Entry->operationsAt(L.Offset),
                        [&](const Operation &Op) { return Op.Code == Code; }))
      return dwarf::OperationEncodingString(Code);
  return !Entry                                  ? "no location"
         : Entry->operationsAt(L.Offset).empty() ? "no piece"
                                                 : "memory";
}

static void tally(const Visit &At, uint64_t Seed, Counters &Counts) {
  for (auto [Ours, Theirs] : zip(At.Said, At.Shown))
    for (auto [Said, Shown] : zip(Ours.Variables, Theirs.Variables))
      for (const Leaf &L : Said.Var->Leaves) {
        bool Mine = Said.Value.known(L.Offset, L.Size).isAllOnes(),
             Gdb = Shown.Value.known(L.Offset, L.Size).isAllOnes();
        // The two runs have their objects at different addresses.
        if (L.Reads == Leaf::Pointer || (!Mine && !Gdb))
          continue;
        if (Mine && Gdb &&
            Said.Value.value(L.Offset, L.Size) ==
                Shown.Value.value(L.Offset, L.Size)) {
          ++Counts["agree"];
          continue;
        }
        std::string Kind = ((Mine && Gdb ? "differ: "
                             : Mine      ? "only locfuzz: "
                                         : "only GDB: ") +
                            operatorsOf(Said, L))
                               .str();
        ++Counts[Kind];
        Counts[formatv("example of {0}: {1}{2} at call {3}, seed", Kind,
                       Said.Var->Name, L.Path, At.When.Interval + 1)] = Seed;
      }
}

static Counters compare(uint64_t Seed, const oracles::Target &T) {
  Job Work = generatedJob(Seed, {T.Name.str()});
  OwnedModule M;
  Unit U = cantFail(prepare(Work.Program, Work.Config, M));
  std::unique_ptr<Reference> Ref = cantFail(recordReference(*M, {}));
  optimise(U, *M);
  std::unique_ptr<Binary> Code = cantFail(runBinary(
      cantFail(generateCode(U, Work.Pipelines[Seed % 2], *M)), T, *Ref));
  cantFail(judgeValues(*Code, *Ref));
  Session Run(*Ref);
  if (Error E = Run.run(*Code, [](const Stop &When) { return When.AtCall; },
                        {LOCFUZZ_GDB_SCRIPT}))
    dieWith(toString(std::move(E)));
  Counters Counts;
  for (const Visit &At : Run.Visits)
    tally(At, Seed, Counts);
  return Counts;
}

int main(int, char **Arguments) {
  bool Good = true;
  for (const oracles::Target &T : allTargets()) {
    Counters All, Examples;
    uint64_t Different = 0;
    runInChildren(
        atoi(Arguments[1]), 2,
        [&](size_t Seed) {
          json::Object Each;
          for (const auto &[Kind, Count] : compare(Seed, T))
            Each[Kind] = Count;
          return json::Value(std::move(Each));
        },
        [&](size_t, std::variant<json::Value, Death> End) {
          if (auto *How = std::get_if<Death>(&End)) {
            ++All["not run: " + How->Cause];
            return;
          }
          for (const auto &[Kind, Count] :
               fromOwnJSON<Counters>(std::get<json::Value>(End))) {
            Different += Kind.starts_with("differ") ? Count : 0;
            if (!Kind.starts_with("example"))
              All[Kind] += Count;
            else if (Examples[StringRef(Kind).rsplit(':').first.str()]++ < 1)
              All[Kind] = Count;
          }
        });
    for (const auto &[Kind, Count] : All)
      outs() << T.Name << ": " << Kind << ' ' << Count << '\n';
    Good &= All["agree"] > 99 * Different;
  }
  return !Good;
}
