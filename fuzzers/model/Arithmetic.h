// C's conversions and operators on the values of the program model.
//
// "Undefined" also covers what targets disagree on: infinities, NaNs and
// subnormal numbers.

#ifndef LOCFUZZ_FUZZERS_MODEL_ARITHMETIC_H
#define LOCFUZZ_FUZZERS_MODEL_ARITHMETIC_H

#include "fuzzers/model/Program.h"
#include <bit>
#include <cstdint>
#include <optional>

namespace locfuzz::fuzzers {

inline double asDouble(uint64_t Value) { return std::bit_cast<double>(Value); }
inline uint64_t fromDouble(double D) { return std::bit_cast<uint64_t>(D); }

/// Converts \p Value, or returns nothing if that is undefined. A conversion
/// to the same type makes any bit pattern a proper value of that type.
std::optional<uint64_t> convert(uint64_t Value, Scalar From, Scalar To);

/// Returns what \p F holds after \p Value is stored in it. The value has the
/// type F.valueType().
uint64_t storedIn(Field F, uint64_t Value);

/// The type to which the operands of binary operator \p E are converted.
inline Scalar operandType(const Expr &E) {
  return isComparison(E.Kind)
             ? commonType(E.Operands[0].Ty.Element, E.Operands[1].Ty.Element)
             : E.Ty.Element;
}

/// Applies an arithmetic operator or a comparison to values of type \p Ty, or
/// returns nothing if that is undefined. Notes any wrapping in \p Run.
std::optional<uint64_t> compute(Op O, Scalar Ty, uint64_t A, uint64_t B,
                                Facts &Run);

} // namespace locfuzz::fuzzers

#endif
