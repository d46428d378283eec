// Turns any edited program into one that is valid, terminates and has no
// undefined behaviour.

#ifndef LOCFUZZ_FUZZERS_MODEL_LEGALISE_H
#define LOCFUZZ_FUZZERS_MODEL_LEGALISE_H

#include "fuzzers/model/Evaluator.h"
#include <optional>

namespace locfuzz::fuzzers {

/// Names and case values stay below this.
constexpr unsigned MaxName = 1 << 20;
constexpr unsigned MaxNodes = 3000;

/// Checks and runs \p P, repairing each fault where it happens, and returns the
/// clean run. Returns nothing if \p P is too big or needs too many repairs; it
/// must then be thrown away.
std::optional<Execution> legalise(Program &P);

/// Whether \p P needs no repair. If so, its derived members are now up to date.
bool isLegal(Program &P);

} // namespace locfuzz::fuzzers

#endif
