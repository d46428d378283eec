// LLVM's scalar operations on lanes, with poison and undefined bits.
#pragma once

#include "oracles/interpret/Lane.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Operator.h"

namespace locfuzz::oracles {

/// The caller has ruled out division by zero and division overflow.
Lane integerOperation(const Operator &Op, const Lane &A, const Lane &B);
Lane floatOperation(unsigned Opcode, Type *Scalar, const Lane &A,
                    const Lane &B);
Lane compareIntegers(CmpInst::Predicate Predicate, const Lane &A,
                     const Lane &B);
Lane compareFloats(CmpInst::Predicate Predicate, Type *Scalar, const Lane &A,
                   const Lane &B);
/// A cast to a scalar of \p Width bits.
Lane convert(const Operator &Op, const Lane &A, unsigned Width);

/// The lane for a float that was computed, not copied.
Lane floatResult(const APFloat &Value, uint8_t Taints);
/// The taints that an operand with \p Taints gives to the result of float
/// arithmetic, to which it does not matter which NaN an operand is.
uint8_t floatTaints(const APFloat &Value, uint8_t Taints);
/// Whether fmin and fmax of these operands have more than one right result.
bool mayChooseEither(const APFloat &A, const APFloat &B);

} // namespace locfuzz::oracles
