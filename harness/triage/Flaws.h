// Finds where DWARF's arithmetic, which is address-sized and has a fixed sign
// for each operator, departs from the IR operation that it stands for.
#pragma once

#include "harness/triage/Witness.h"

namespace locfuzz {

/// Sets the flaw of \p Executed, whose operands are filled in.
void findFlaw(ArrayRef<oracles::Operation> Operations, unsigned AddressBits,
              Assignment &Executed);

bool hasOperator(ArrayRef<oracles::Operation> Operations, unsigned Code);

/// The first operator that needs the bits above a narrow operand to be clean,
/// or nothing.
StringRef firstWideOperator(ArrayRef<oracles::Operation> Operations);

} // namespace locfuzz
