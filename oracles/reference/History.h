// The values that one leaf held, and between which calls.
//
// A leaf is a scalar part of a variable. Interval K is the part of a run
// between the K-th synchronising call and the next one.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <compare>
#include <cstdint>
#include <utility>

namespace locfuzz::oracles {

class IntervalSet {
public:
  /// \p Last may not be below that of an earlier call.
  void add(unsigned First, unsigned Last);
  bool contains(unsigned Interval) const;
  bool empty() const { return Ranges.empty(); }

private:
  SmallVector<std::pair<unsigned, unsigned>, 1> Ranges;
};

class History {
public:
  struct Span {
    uint64_t Value;
    unsigned First, Last;
    auto operator<=>(const Span &) const = default;
  };

  /// Returns by how many spans the history grew, which can be negative.
  int64_t add(Span S);
  /// Orders the spans by value, as the queries need.
  void sort();

  /// The spans in which the leaf held \p Value, earliest first.
  ArrayRef<Span> spansOf(uint64_t Value) const;
  bool held(uint64_t Value, unsigned Interval) const;
  ArrayRef<Span> spans() const { return Spans; }

  /// The intervals in which the leaf exists.
  IntervalSet Alive;
  /// The intervals in which its lifetime starts or ends, or it is initialised.
  IntervalSet Unsettled;
  /// The intervals in which a debugger may show any value for it, because it is
  /// poison, is left to the compiler, or stays unassigned across a branch.
  IntervalSet Open;

private:
  SmallVector<Span, 1> Spans;
  size_t Sorted = 0;
};

} // namespace locfuzz::oracles
