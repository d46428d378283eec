// Refuses the parts of the IR whose meaning the interpreter does not model.
//
// An attribute, metadata kind or operand bundle can make a program undefined,
// or give the compiler a choice. If the interpreter ignored one, it would take
// the compiler's correct output for a miscompile. So each must be listed here,
// either as modelled or as harmless. Fold.cpp has the list of intrinsics.
#pragma once

#include "support/LLVM.h"
#include <optional>
#include <string>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace locfuzz::oracles {

/// Names the first thing in the attributes or the body of \p F that is not
/// allowed, such as "the attribute inalloca".
std::optional<std::string> findUnmodelled(const Function &F);
/// The same for the properties of a module and of its globals.
std::optional<std::string> findUnmodelled(const Module &M);

} // namespace locfuzz::oracles
