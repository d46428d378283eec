#include "harness/cli/Output.h"
#include "harness/finding/Text.h"
#include "support/Text.h"
#include "llvm/Support/WithColor.h"

namespace locfuzz::cli {

void printNote(const Twine &Note) {
  WithColor::note() << printable(Note.str()) << '\n';
}

void printOutcome(const Outcome &Result, ArrayRef<Listing> Findings) {
  for (const std::string &Problem : Result.Errors)
    WithColor::error(errs(), "locfuzz")
        << printable(withoutErrorLabel(Problem)) << '\n';
  for (const std::string &Note : Result.Notes)
    printNote(Note);
  if (wantsJSON()) {
    outs() << printJSON(json::Object{{"format", FormatVersion},
                                     {"findings", json::Array(Findings)},
                                     {"stats", Result.Counts},
                                     {"notes", Result.Notes},
                                     {"errors", Result.Errors}});
    return;
  }
  printFindings(outs(), Findings);
  if (Result.Counts.Programs)
    printStats(outs(), Result.Counts);
}

void printOutcome(const Outcome &Result, const KnownBugs &Known) {
  std::vector<Listing> Findings;
  for (const Finding &F : Result.Findings)
    Findings.push_back(Known.mark({F}));
  for (const Finding &F : Result.Uncompared)
    Findings.push_back(Known.mark({.What = F, .Uncompared = true}));
  printOutcome(Result, Findings);
}

Expected<Status> printCampaign(const Campaign &State, StringRef Folder,
                               const KnownBugs &Known,
                               std::vector<std::string> Notes) {
  Expected<std::vector<CampaignEntry>> Entries = State.entries(Folder);
  if (!Entries)
    return Entries.takeError();
  Status Verdict = Clean;
  for (const std::string &Signature : State.lostSignatures(*Entries))
    if (!Known.contains(Signature)) {
      Notes.push_back("the folder of a new finding is missing: " + Signature);
      Verdict = CouldNotTell;
    }
  std::set<std::string> Uncompared;
  for (const Shard &Each : make_second_range(State.Shards))
    for (const std::string &Signature : make_first_range(Each.Uncompared))
      if (!Known.contains(Signature) && Uncompared.insert(Signature).second) {
        Notes.push_back("the baseline could not tell whether it has this new "
                        "finding too: " +
                        Signature + "\n  " + uncomparedPath(Folder, Signature));
        Verdict = CouldNotTell;
      }
  std::vector<Listing> Findings;
  for (const CampaignEntry &Entry : *Entries)
    if (!Findings.emplace_back(Known.mark(Entry.listing())).Known)
      Verdict = Found;
  // What is new and rare comes last, where a terminal leaves it in view.
  stable_sort(Findings, [](const Listing &A, const Listing &B) {
    return std::pair(A.Known, A.Count) > std::pair(B.Known, B.Count);
  });
  printOutcome({.Counts = State.totals(), .Notes = std::move(Notes)}, Findings);
  return Verdict;
}

} // namespace locfuzz::cli
