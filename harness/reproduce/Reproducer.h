// Writes a reproducer folder: all that a person needs to see one finding.
#pragma once

#include "harness/check/Finding.h"

namespace locfuzz {

/// Fills the existing \p Folder for \p F, which \p Program shows, and returns
/// the finding as stored. \p C is the source that IR was made from, if any.
/// Compiles only in children. With \p Thorough the finding is run under LLDB
/// and gets its IR or MIR and its evidence; without, nothing is compiled twice.
Expected<Finding> writeReproducer(StringRef Folder, Finding F,
                                  const Source &Program, StringRef C,
                                  bool Thorough);

/// Writes finding.json, which names no path outside the folder, and the lit
/// test.
Error writeFinding(StringRef Folder, Finding F);

/// Every file that a reproducer folder can have.
inline constexpr StringLiteral ReproducerFiles[] = {
    "repro.c",    "repro.ll",  "externals.c",   "before.ll",
    "before.mir", "pass.diff", "evidence.json", "reproduce.sh",
    "report.md",  "test.lit",  "finding.json"};

/// Copies those that \p From has.
Error copyReproducer(const Twine &From, const Twine &To);

} // namespace locfuzz
