#include "support/Undecided.h"

namespace locfuzz {

StringRef nameOf(Reason Why) {
  static constexpr StringLiteral Names[] = {"undefined-behaviour",
                                            "unspecified-behaviour",
                                            "step-limit",
                                            "memory-limit",
                                            "system-call",
                                            "unsupported",
                                            "link",
                                            "emulator",
                                            "no-debug-info",
                                            "unreadable-dwarf",
                                            "no-variable",
                                            "pipeline",
                                            "debugger",
                                            "baseline",
                                            "rejected-by-compiler",
                                            "worker-lost",
                                            "internal-error",
                                            "skipped"};
  static_assert(std::size(Names) == size_t(Reason::Skipped) + 1);
  return Names[size_t(Why)];
}

} // namespace locfuzz
