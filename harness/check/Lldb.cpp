#include "harness/check/Lldb.h"
#include "harness/check/Describe.h"
#include "harness/finding/Signature.h"
#include "oracles/expression/Operators.h"
#include "oracles/lldb/Session.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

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

static Error confirm(const Reference &Ref, const Binary &Code,
                     ArrayRef<Detected *> Wrong) {
  Session Run(Ref);
  if (Error E = Run.run(Code, [&](const Stop &When) {
        return When.Visit <= MaxVisit && any_of(Wrong, [&](Detected *Each) {
                 return Each->Value->When == When;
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
    for (Detected *Each : Wrong) {
      const Mismatch *M = Each->Value;
      LldbAnswer &Said = Each->What.Lldb;
      if (M->When != At.When)
        continue;
      const Contents &Shown = variableOf(*M, At.Shown).Value;
      const Leaf &L = *M->Part;
      Said.Verdict = LldbVerdict::Unavailable;
      if (!Shown.known(L.Offset, L.Size).isAllOnes())
        continue;
      Said.Verdict = Rejected.contains({&L, M->Frame}) ? LldbVerdict::Confirmed
                                                       : LldbVerdict::Disagrees;
      Said.Shown = L.print(Shown.value(L.Offset, L.Size));
      Said.Frame = At.Indices.rbegin()[M->Frame];
    }
  }
  if (any_of(Wrong, [](Detected *Each) {
        return Each->What.Lldb.Verdict == LldbVerdict::NotRun;
      }))
    return createStringError(
        "a wrong value comes too late in the run to stop at");
  return Error::success();
}

void confirmWithLldb(Check &C) {
  std::vector<Detected *> Listed = C.listed();
  for (const Build &B : C.Builds) {
    auto Wrong = filter_to_vector(Listed, [&](Detected *Each) {
      return Each->Value && Each->Where == &B;
    });
    if (Error E =
            Wrong.empty() ? Error::success() : confirm(*C.Ref, *B.Code, Wrong))
      C.note(B, "LLDB: " + toString(std::move(E)));
  }
}

/// Names how LLDB departs from \p Said, which is what the DWARF gives.
static std::string signatureOf(const Mismatch &M, const ShownVariable &Said) {
  using enum Mechanism;
  auto Sign = [](Mechanism How, StringRef Operator = "") {
    return signatureOf("lldb", How, Operator);
  };
  auto *Entry = static_cast<const LocationEntry *>(Said.Origin);
  if (!Entry)
    return Sign(ShownWithoutLocation);
  ArrayRef<Operation> Piece = Entry->operationsAt(M.Part->Offset);
  if (Piece.empty())
    return Sign(MissingPieceShown);
  bool IsEntryValue = hasOperator(Piece, dwarf::DW_OP_entry_value);
  if (!Said.Value.known(M.Part->Offset, M.Part->Size).isAllOnes())
    return Sign(IsEntryValue ? EntryValueInvented : BitsInvented);
  if (IsEntryValue)
    return Sign(EntryValueMisread);
  if (hasOperator(Piece, dwarf::DW_OP_convert))
    return Sign(OperatorMisread, "DW_OP_convert");
  if (StringRef Wide = firstWideOperator(Piece); !Wide.empty())
    return Sign(OperatorMisread, Wide);
  return Sign(Said.InPieces ? PiecesMisread
              : hasOperator(Piece, dwarf::DW_OP_stack_value)
                  ? ComputedValueMisread
                  : LocationMisread);
}

Answer stepWithLldb(Check &C, Build &B) {
  Binary &Code = *B.Code;
  if (Error E = judgeValues(Code, *C.Ref))
    return E;
  Session Run(*C.Ref);
  uint64_t Taken = 0, Left = 0;
  if (Error E = Run.run(Code, [&](const Stop &When) {
        bool Affordable = Taken < MaxStops &&
                          When.Visit <= (When.AtCall ? MaxVisit : StepVisits);
        ++(Affordable ? Taken : Left);
        return Affordable;
      }))
    return undecided(Reason::Debugger, toString(std::move(E)));

  std::vector<Detected> Found;
  std::vector<Mismatch> Confirmed;
  std::set<std::pair<const Leaf *, std::string>> Listed;
  for (const Visit &At : Run.Visits) {
    size_t Before = Run.Verdicts.Mismatches.size();
    Run.judge(At);
    for (const Mismatch &M : drop_begin(Run.Verdicts.Mismatches, Before)) {
      // The compiler is to blame where its DWARF is wrong too.
      if (auto Same = find_if(
              Code.Verdicts->Mismatches,
              [&](const Mismatch &Other) {
                return std::tie(Other.Part, Other.Origin, Other.When.AtCall) ==
                       std::tie(M.Part, M.Origin, M.When.AtCall);
              });
          Same != Code.Verdicts->Mismatches.end()) {
        Confirmed.push_back(*Same);
        continue;
      }
      Detected Wrong = C.newFinding(Oracle::Debugger, FindingKind::Debugger, B);
      auto &[Seen, Cause, Lldb] = Wrong.What;
      Cause.Signature = signatureOf(M, variableOf(M, At.Said));
      if (!Listed.insert({M.Part, Cause.Signature}).second)
        continue;
      describeMismatch(Seen, *C.Ref, Code.Linked, M);
      addSourceAndLocation(Seen, C.Work.Program, M);
      Lldb.Shown = Seen.Shown;
      Lldb.Frame = At.Indices.rbegin()[M.Frame];
      Found.push_back(std::move(Wrong));
    }
  }
  Code.Verdicts = std::make_unique<Judge>(std::move(Run.Verdicts));
  Code.Verdicts->Mismatches = std::move(Confirmed);
  Code.Verdicts->Counts.NotJudged[Tally::Budget] += Left;
  B.SteppedWithLldb = true;
  return Found;
}

} // namespace locfuzz
