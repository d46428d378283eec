// Signatures: titles that name a root cause, and nothing of the program.
#pragma once

#include "harness/finding/Finding.h"

namespace locfuzz {

enum class Mechanism {
#define MECHANISM(NAME, TITLE) NAME,
#include "harness/finding/Mechanisms.def"
};

/// The signature of a wrong value that triage could not explain.
inline constexpr StringLiteral Untriaged = "untriaged wrong value";

/// "loop-rotate: an older value shows". \p Component is usually a pass.
std::string signatureOf(const Twine &Component, Mechanism How,
                        StringRef Operator = "");

/// Signs a finding that is not about a value by its kind, pass and message.
void signByMessage(Finding &F);

/// \p Message without names, numbers and addresses.
std::string normaliseMessage(StringRef Message);

/// One name for a pass that each target has under its own: "isel".
std::string genericPassName(StringRef Pass);

/// A file name for a signature.
std::string slugOf(StringRef Signature);

} // namespace locfuzz
