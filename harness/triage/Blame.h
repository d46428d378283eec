// Finds the pass to blame for a wrong value or a miscompile, and its mechanism.
#pragma once

#include "harness/check/Binary.h"
#include "harness/check/Finding.h"

namespace locfuzz {

struct Diagnosis {
  std::string Pass, Signature = "untriaged wrong value";
  /// As in Finding.
  std::string Before, After;
  unsigned Change = 0;

  /// The other location pipeline cannot have the same cause.
  bool PerPipeline = false;

  void applyTo(Finding &F) const {
    std::tie(F.Pass, F.Signature, F.Before, F.After, F.Change) =
        std::tie(Pass, Signature, Before, After, Change);
  }
};

/// A mismatch that the DWARF oracle found.
struct Suspect {
  const Built *In;
  const oracles::Mismatch *What;
  Diagnosis Cause;

  const oracles::LocationEntry &location() const {
    return *static_cast<const oracles::LocationEntry *>(What->Origin);
  }
};

/// Each suspect is blamed on its own, so that one cause cannot hide another.
void blameValues(const Subject &S, MutableArrayRef<Suspect> Suspects);

void blameMiscompile(const Subject &S, const Built &B, Finding &F);

} // namespace locfuzz
