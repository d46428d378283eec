// Findings and statistics for a terminal.
#pragma once

#include "harness/check/Finding.h"

namespace locfuzz {

/// What is wrong, in one sentence without a full stop.
std::string summarise(const Finding &F);

/// Where in the run a wrong value shows.
std::string whenOf(const Finding &F);

/// Prints findings like a compiler's diagnostics. Those that differ only in
/// their configuration are printed as one.
void printFindings(raw_ostream &OS, ArrayRef<Finding> Findings);

/// Prints one line of totals, and one each for availability and for whatever
/// could not be judged.
void printStats(raw_ostream &OS, const Stats &Counts);

/// \p Text as words within a line of Markdown.
std::string markdownText(StringRef Text);

/// \p Text as a block of Markdown that nothing in it can end.
std::string fenced(StringRef Text, StringRef Language = "");

/// \p Text with control characters made visible, so that a name cannot drive
/// the terminal.
std::string printable(StringRef Text);

} // namespace locfuzz
