// What the commands print, and the exit status of a campaign.
#pragma once

#include "harness/campaign/Campaign.h"
#include "harness/cli/Options.h"

namespace locfuzz::cli {

void printNote(const Twine &Note);

/// Prints the errors and notes of \p Result to stderr, and \p Findings and its
/// statistics to stdout.
void printOutcome(const Outcome &Result, ArrayRef<Listing> Findings);
/// The same with its own findings.
void printOutcome(const Outcome &Result, const KnownBugs &Known);

/// Prints each signature of a campaign once. Returns Found if one is new, and
/// CouldNotTell if one that may be new has lost its folder, or was left open by
/// the baseline.
Expected<Status> printCampaign(const Campaign &State, StringRef Folder,
                               const KnownBugs &Known,
                               std::vector<std::string> Notes);

} // namespace locfuzz::cli
