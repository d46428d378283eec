// Makes a program as small as it can be while a test still holds.

#ifndef LOCFUZZ_FUZZERS_REDUCE_SHRINK_H
#define LOCFUZZ_FUZZERS_REDUCE_SHRINK_H

#include "fuzzers/model/Program.h"

namespace locfuzz::fuzzers {

/// Every candidate is valid, terminates, has no undefined behaviour, is smaller
/// than the last one accepted, and is offered once. So the last candidate for
/// which \p StillFails was true is always the best so far.
Program shrink(Program P, llvm::function_ref<bool(const Program &)> StillFails);

} // namespace locfuzz::fuzzers

#endif
