#include "harness/cli/Select.h"
#include "harness/check/Isolate.h"
#include "harness/corpus/Trust.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz::cli {

/// \p Who is the reason, for the note.
static void keepOnly(Outcome &Result, const Twine &Who,
                     function_ref<bool(const Finding &)> Wanted) {
  std::set<std::string> Hidden;
  size_t Count = 0;
  for (std::vector<Finding> *List : {&Result.Findings, &Result.Uncompared})
    Count += std::erase_if(*List, [&](const Finding &F) {
      return !Wanted(F) && (Hidden.insert(F.signature()), true);
    });
  if (Count)
    Result.Notes.push_back(formatv("{0} hides {1} {2}: {3}", Who.str(), Count,
                                   Count == 1 ? "finding" : "findings",
                                   join(Hidden, "; ")));
}

void keepSignature(Outcome &Result, StringRef Signature) {
  bool Exact = bestWith(Result.Findings, Signature).has_value();
  keepOnly(Result, "--signature", [&](const Finding &F) {
    return Exact ? F.signature() == Signature
                 : StringRef(F.signature()).contains(Signature);
  });
}

Expected<Outcome> checkFileOrFolder(const Request &R, StringRef Path,
                                    Source &Program) {
  std::optional<Reproducer> Stored;
  if (isReproducer(Path))
    if (Error E = Reproducer::read(Path).moveInto(Stored))
      return E;
  if (Error E = (Stored ? admit(*Stored, R.Config) : readSource(Path))
                    .moveInto(Program))
    return E;

  Outcome Result;
  CheckOptions Options = R.Checks;
  if (Stored)
    Options.Oracles.insert(Stored->Bug.Seen.By);
  checkInChildren(
      Stored ? R.jobsFor(Program, Stored->Bug.Seen) : R.jobsFor(Program),
      Options, R.Jobs, [&](size_t, Outcome One) { Result += std::move(One); });
  if (!Result.Errors.empty())
    return createStringError(Result.Errors.front());
  Result.Counts.Programs = 1;

  if (!Stored || !wantedSignature().empty()) {
    keepSignature(Result, wantedSignature());
    return Result;
  }
  // Another compiler than the folder's may sign its finding in another way.
  const Finding &Old = Stored->Bug;
  bool Exact = bestWith(Result.Findings, Old.signature()).has_value();
  keepOnly(Result, "the folder's signature", [&](const Finding &F) {
    return Exact ? F.signature() == Old.signature() : isSameFinding(Old, F);
  });
  return Result;
}

} // namespace locfuzz::cli
