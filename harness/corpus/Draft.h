// report.md, the draft of a bug report.
#pragma once

#include "harness/finding/Finding.h"

namespace locfuzz {

/// The texts of a reproducer folder's files, by name.
using FolderTexts = std::map<std::string, std::string>;

/// \p Version is that of the compiler.
std::string draftReport(const Finding &F, StringRef Version,
                        const FolderTexts &Files);

} // namespace locfuzz
