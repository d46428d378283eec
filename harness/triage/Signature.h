// Signatures: titles that name a root cause, and nothing of the program.
#pragma once

#include "harness/check/Finding.h"

namespace locfuzz {

/// Signs a finding that is not about a value by its kind, pass and message.
void signByMessage(Finding &F);

/// \p Message without names, numbers and addresses.
std::string normaliseMessage(StringRef Message);

/// The same for passes that each target has under its own name.
std::string genericPassName(StringRef Pass);

/// A file name for a signature.
std::string slugOf(StringRef Signature);

} // namespace locfuzz
