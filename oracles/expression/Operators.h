// Questions about which operators an expression has.
#pragma once

#include "oracles/expression/Expression.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"

namespace locfuzz::oracles {

inline bool hasOperator(ArrayRef<Operation> Operations, unsigned Code) {
  return any_of(Operations,
                [&](const Operation &Op) { return Op.Code == Code; });
}

/// The name of the first operator whose result depends on the bits above a
/// narrow operand, or nothing.
inline StringRef firstWideOperator(ArrayRef<Operation> Operations) {
  using namespace dwarf;
  for (const Operation &Op : Operations)
    if ((Op.Code >= DW_OP_eq && Op.Code <= DW_OP_ne) ||
        is_contained({DW_OP_div, DW_OP_mod, DW_OP_shr, DW_OP_shra}, Op.Code))
      return OperationEncodingString(Op.Code);
  return "";
}

} // namespace locfuzz::oracles
