// One compilation of a program, linked, run and judged by the DWARF oracle.
#pragma once

#include "harness/compile/Unit.h"
#include "oracles/step/Stepper.h"

namespace locfuzz {

struct Binary {
  std::string Object;
  oracles::Image Linked;
  oracles::Survey Route;
  /// Null if the run diverges from the reference.
  std::unique_ptr<oracles::DebugInfo> Info;
  std::unique_ptr<oracles::Judge> Verdicts;

  bool diverges() const { return !Route.Divergence.empty(); }
  ArrayRef<oracles::Mismatch> mismatches() const {
    return Verdicts ? ArrayRef(Verdicts->Mismatches)
                    : ArrayRef<oracles::Mismatch>();
  }
};

/// \p Twin is another binary of the program, whose survey serves for this one
/// too if they differ only in debug info.
Expected<Binary> judgeBinary(std::string Object, const oracles::Target &Target,
                             const oracles::Reference &Ref,
                             const Binary *Twin = nullptr);

struct Built {
  std::string Pipeline;
  Binary Code;
};

/// A program under test on one target, with what is known of it so far.
struct Subject {
  const Unit &U;
  const oracles::Reference &Ref;
  /// The optimiser's output as bitcode. Empty for an external compiler.
  StringRef Optimised;
  /// As in CheckOptions.
  bool OtherPipeline;
};

} // namespace locfuzz
