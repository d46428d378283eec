#include "harness/debugger/Lldb.h"
#include "harness/check/Describe.h"
#include "harness/debugger/Session.h"
#include "harness/triage/Flaws.h"
#include "support/Undecided.h"
#include <set>

namespace locfuzz {
using namespace oracles;

/// A stop costs LLDB about a millisecond, and so does each earlier visit to its
/// instruction.
static constexpr unsigned MaxVisit = 20'000, MaxStops = 20'000, StepVisits = 16;

/// The variable that \p R is about, among the \p Frames of its stop.
static const ShownVariable &variableOf(const Reading &R,
                                       ArrayRef<ShownFrame> Frames) {
  return *find_if(Frames.rbegin()[R.Frame].Variables,
                  [&](const ShownVariable &Each) { return Each.Var == R.Var; });
}

Error confirmWithLldb(const Subject &S, const Binary &Code,
                      ArrayRef<std::pair<const Mismatch *, Finding *>> Wrong) {
  Session Run(S.Ref);
  if (Error E = Run.run(Code, [&](const Stop &When) {
        return When.Visit <= MaxVisit && any_of(Wrong, [&](auto &Each) {
                 return Each.first->When == When;
               });
      }))
    return E;
  for (const Visit &At : Run.Visits) {
    Run.Verdicts.forget();
    DenseSet<std::pair<const Leaf *, unsigned>> Rejected;
    Run.Verdicts.OnReading = [&](const Reading &R) {
      if (R.isWrong())
        Rejected.insert({R.Part, R.Frame});
    };
    Run.judge(At);
    for (auto [M, F] : Wrong) {
      if (M->When != At.When)
        continue;
      const Contents &Shown = variableOf(*M, At.Shown).Value;
      const Leaf &L = *M->Part;
      F->Lldb = "unavailable";
      if (!Shown.known(L.Offset, L.Size).isAllOnes())
        continue;
      F->Lldb = Rejected.contains({&L, M->Frame}) ? "confirmed" : "disagrees";
      F->LldbShown = L.print(Shown.value(L.Offset, L.Size));
      F->Stop.Frame = At.Indices.rbegin()[M->Frame];
    }
  }
  if (any_of(Wrong, [](auto &Each) { return Each.second->Lldb.empty(); }))
    return createStringError(
        "a wrong value comes too late in the run to stop at");
  return Error::success();
}

/// Names how LLDB departs from \p Said, which is what the DWARF gives.
static std::string signatureOf(const Mismatch &M, const ShownVariable &Said) {
  auto *Entry = static_cast<const LocationEntry *>(Said.Origin);
  if (!Entry)
    return "a variable is shown where it has no location";
  ArrayRef<Operation> Piece = Entry->operationsAt(M.Part->Offset);
  if (Piece.empty())
    return "a missing piece is shown as a value";
  if (!Said.Value.known(M.Part->Offset, M.Part->Size).isAllOnes())
    return hasOperator(Piece, dwarf::DW_OP_entry_value)
               ? "an entry value is shown that no call site gives"
               : "bits are shown that the location does not give";
  if (hasOperator(Piece, dwarf::DW_OP_entry_value))
    return "an entry value is evaluated wrongly";
  if (hasOperator(Piece, dwarf::DW_OP_convert))
    return "DW_OP_convert is evaluated wrongly";
  if (StringRef Wide = firstWideOperator(Piece); !Wide.empty())
    return (Wide + " is evaluated wrongly").str();
  return Said.InPieces ? "pieces are put together wrongly"
         : hasOperator(Piece, dwarf::DW_OP_stack_value)
             ? "a computed value is evaluated wrongly"
             : "a location is read wrongly";
}

Error stepWithLldb(const Subject &S, Built &B, std::vector<Finding> &Findings) {
  Session Run(S.Ref);
  uint64_t Taken = 0, Left = 0;
  if (Error E = Run.run(B.Code, [&](const Stop &When) {
        bool Affordable = Taken < MaxStops &&
                          When.Visit <= (When.AtCall ? MaxVisit : StepVisits);
        ++(Affordable ? Taken : Left);
        return Affordable;
      }))
    return undecided(Reason::Debugger, toString(std::move(E)));

  std::vector<Mismatch> Confirmed;
  std::set<std::pair<const Leaf *, std::string>> Listed;
  for (const Visit &At : Run.Visits) {
    size_t Before = Run.Verdicts.Mismatches.size();
    Run.judge(At);
    for (const Mismatch &M : drop_begin(Run.Verdicts.Mismatches, Before)) {
      // The compiler is to blame where its DWARF is wrong too.
      if (const auto *Same = find_if(
              B.Code.mismatches(),
              [&](const Mismatch &Other) {
                return std::tie(Other.Part, Other.Origin, Other.When.AtCall) ==
                       std::tie(M.Part, M.Origin, M.When.AtCall);
              });
          Same != B.Code.mismatches().end()) {
        Confirmed.push_back(*Same);
        continue;
      }
      Finding F = describeMismatch(S, B.Pipeline, B.Code.Linked, M);
      F.Kind = kind::Debugger;
      F.Signature = "lldb: " + signatureOf(M, variableOf(M, At.Said));
      F.LldbShown = F.Shown;
      F.Stop.Frame = At.Indices.rbegin()[M.Frame];
      if (auto *Entry = static_cast<const LocationEntry *>(M.Origin))
        F.Location = Entry->print(S.U.Config.Target->Triple);
      if (Listed.insert({M.Part, F.Signature}).second)
        Findings.push_back(std::move(F));
    }
  }
  B.Code.Verdicts = std::make_unique<Judge>(std::move(Run.Verdicts));
  B.Code.Verdicts->Mismatches = std::move(Confirmed);
  B.Code.Verdicts->Counts.NotJudged[Tally::Budget] += Left;
  return Error::success();
}

} // namespace locfuzz
