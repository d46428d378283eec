// Stores programs as versioned JSON that does not depend on the generator.

#ifndef LOCFUZZ_FUZZERS_MODEL_SERIALISE_H
#define LOCFUZZ_FUZZERS_MODEL_SERIALISE_H

#include "fuzzers/model/Program.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace locfuzz::fuzzers {

std::string serialise(const Program &P);

/// Accepts any bytes. A program that it returns is valid, terminates and has no
/// undefined behaviour; one that would need a repair is an error.
llvm::Expected<Program> deserialise(llvm::StringRef Text);

} // namespace locfuzz::fuzzers

#endif
