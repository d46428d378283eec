// Reads what an external clang prints on stderr.
#pragma once

#include "harness/compile/Compiler.h"

namespace locfuzz {

/// Fails with CompilerFailure if the run crashed or hung, as opposed to
/// rejecting its input.
Error failureOf(const Completed &Run);

std::optional<Rejection> irRejectionIn(StringRef Printed);
std::optional<Rejection> machineRejectionIn(StringRef Printed);

/// The passes that -opt-bisect-limit lists, by the names that opt or llc takes.
std::vector<std::string> bisectedPassesIn(StringRef Printed);

} // namespace locfuzz
