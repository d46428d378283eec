// The search that makes a program smaller while a test holds. It sees only
// text, and so serves C, IR and generated programs alike.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <functional>
#include <optional>
#include <string>

namespace locfuzz {

/// The places in one program where one reduction applies.
struct Places {
  size_t Count = 0;
  /// The program with \p Size places edited, from \p First on. It returns
  /// nothing unless that is simpler, which is what makes the search end.
  std::function<std::optional<std::string>(size_t First, size_t Size)> Edit;
  /// Whether editing many places at once is worth trying.
  bool InBulk = true;
};

using Reduction = std::function<Places(const std::string &Text)>;

/// Applies each reduction in turn until none helps. \p Holds sees no candidate
/// twice, and the last one that it accepts is the result.
std::string shrink(std::string Start, ArrayRef<Reduction> Reductions,
                   function_ref<bool(const std::string &)> Holds);

/// The same in a child process, for a test that compiles. If a candidate kills
/// that child, the search goes on from the best program so far with \p Isolate
/// set, which asks the test to use a process for each candidate. An interrupt
/// ends the search with the best program so far.
std::string
shrinkInChild(std::string Start, ArrayRef<Reduction> Reductions, bool Isolate,
              function_ref<bool(const std::string &, bool Isolate)> Holds);

} // namespace locfuzz
