// Looks for one observation again, in the same program or in another.
#pragma once

#include "harness/check/Job.h"

namespace locfuzz {

inline Job jobFor(const Observation &Seen, Source Program) {
  return {std::move(Program), Seen.Config, Seen.pipelines()};
}

/// \p Options with only the oracles that it takes to see \p Seen.
inline CheckOptions optionsFor(const Observation &Seen, CheckOptions Options) {
  Options.Oracles = oraclesFor(Seen.By);
  // The verifiers between passes are turned on together.
  if (Seen.Kind == FindingKind::Verifier)
    Options.Oracles.insert({Oracle::IRVerifier, Oracle::MachineVerifier});
  Options.NameCrashes = Seen.isCrashOrHang();
  return Options;
}

} // namespace locfuzz
