// One compilation of a program: linked, run, and judged by its DWARF.
#pragma once

#include "oracles/step/Stepper.h"

namespace locfuzz::oracles {

struct Binary {
  std::string Object;
  Image Linked;
  Survey FirstRun;
  /// Null until judgeValues has succeeded.
  std::unique_ptr<DebugInfo> Info;
  std::unique_ptr<Judge> Verdicts;

  /// Its calls, their arguments or its result differ from the reference's.
  bool diverges() const { return !FirstRun.Divergence.empty(); }
};

/// Links \p Object and runs it. \p Twin is another binary of the program, whose
/// run serves for this one too if they differ only in debug info.
Expected<std::unique_ptr<Binary>> runBinary(std::string Object, const Target &T,
                                            const Reference &Ref,
                                            const Binary *Twin = nullptr);

/// Steps a binary that does not diverge, and fills in its verdicts.
Error judgeValues(Binary &Code, const Reference &Ref);

} // namespace locfuzz::oracles
