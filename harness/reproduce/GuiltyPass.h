// The IR or MIR on either side of the pass that a finding blames.
#pragma once

#include "harness/check/Finding.h"

namespace locfuzz {

struct PassView {
  /// What the pass is given, as opt or llc reads it. Empty if that is unknown.
  std::string Before;
  /// What the pass changes, with variables named and metadata left out.
  std::string Diff;

  StringRef fileName() const {
    return StringRef(Before).starts_with("---") ? "before.mir" : "before.ll";
  }
};

/// Compiles in a child.
PassView viewGuiltyPass(const Finding &F, const Source &Program);

} // namespace locfuzz
