// The values that one leaf held, and between which calls.
//
// Interval K is the part of a run after K synchronising calls.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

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

  /// The first span of \p Value, and any later ones.
  ArrayRef<Span> spansOf(uint64_t Value) const;
  bool held(uint64_t Value, unsigned Interval) const;
  ArrayRef<Span> spans() const { return Spans; }

  /// Where the leaf exists.
  IntervalSet Alive;
  /// Where it is born, dies or is initialised.
  IntervalSet Unsettled;
  /// Where it may rightly show anything: it is poison or left to the compiler,
  /// or stays unassigned while control flow goes on.
  IntervalSet Open;

private:
  SmallVector<Span, 1> Spans;
  size_t Sorted = 0;
};

} // namespace locfuzz::oracles
