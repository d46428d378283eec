// Finds where DWARF's arithmetic, which is address-sized and has a fixed sign
// for each operator, departs from the IR operation that it stands for:
//
//   %q = sdiv i32 %n, 7         is salvaged as
//   #dbg_value(i32 %q, ...)     #dbg_value(i32 %n, DW_OP_constu 7, DW_OP_div)
//
// A negative %n has zeros above bit 31 in its register, so the quotient is
// wrong.
#pragma once

#include "harness/triage/ir/IRObserver.h"

namespace locfuzz {

/// \p Executed has the values of the operands.
std::optional<Mechanism> findFlaw(ArrayRef<oracles::Operation> Operations,
                                  unsigned AddressBits,
                                  const Assignment &Executed);

} // namespace locfuzz
