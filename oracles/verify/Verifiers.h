// LLVM's own verifiers. Each returns its first complaint, or nothing.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace llvm {
class Function;
class MachineFunction;
class Module;
} // namespace llvm

namespace locfuzz::oracles {

struct Complaint {
  /// One line that says what is wrong, and all that the verifier said of it.
  std::string Headline, Detail;
};

/// Broken debug info is a complaint too, not something to strip.
std::optional<Complaint> verifyIR(const Function &F);
std::optional<Complaint> verifyIR(const Module &M);
std::optional<Complaint> verifyMIR(const MachineFunction &MF);
std::optional<Complaint> verifyDwarf(StringRef Object);

/// Finds the machine verifier's first complaint in what a compiler printed.
std::optional<Complaint> machineComplaintIn(StringRef Printed);

} // namespace locfuzz::oracles
