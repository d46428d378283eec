// The support routines that Clang calls to multiply and divide complex numbers.
#pragma once

#include "oracles/interpret/Lane.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace locfuzz::oracles {

/// Whether \p Name is that of a routine such as __muldc3 or __divsc3.
bool isComplexRoutine(StringRef Name);

/// Returns the real and imaginary parts of the routine's result. \p Operands
/// has those of the first operand, then those of the second. Libraries use
/// different formulas, so a part is unspecified unless no step was rounded.
Lanes callComplexRoutine(StringRef Name, const fltSemantics &Format,
                         ArrayRef<Lane> Operands);

} // namespace locfuzz::oracles
