// Findings and statistics as text for people.
#pragma once

#include "harness/finding/Listing.h"
#include "harness/finding/Outcome.h"

namespace locfuzz {

/// What is wrong, in one sentence without a full stop.
std::string summarise(const Observation &Seen);

/// "confirmed, shows 9"
std::string summarise(const LldbAnswer &Answer);

/// Where in the run a wrong value shows. Empty for the other kinds.
std::string whenOf(const Observation &Seen);

/// Prints findings like a compiler's diagnostics. Those that differ only in
/// their configuration are printed as one.
void printFindings(raw_ostream &OS, ArrayRef<Listing> Findings);

/// Prints one line of totals, and one each for availability and for whatever
/// could not be judged.
void printStats(raw_ostream &OS, const Stats &Counts);

} // namespace locfuzz
