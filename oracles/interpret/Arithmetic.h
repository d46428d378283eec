// LLVM's scalar operations on lanes, with poison and undefined bits.
#pragma once

#include "oracles/interpret/Lane.h"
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
/// Any cast but a bitcast, to a scalar of \p Width bits.
Lane convert(const Operator &Op, const Lane &A, unsigned Width);

/// The lane for a float that was computed, not copied.
Lane floatResult(const APFloat &Value, uint8_t Taints);

} // namespace locfuzz::oracles
