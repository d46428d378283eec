// The ways to make a program smaller.

#ifndef LOCFUZZ_FUZZERS_REDUCE_REDUCTIONS_H
#define LOCFUZZ_FUZZERS_REDUCE_REDUCTIONS_H

#include "fuzzers/model/Program.h"

namespace locfuzz::fuzzers {

/// Numbers the places where a reduction applies, and chooses a range of them.
class Chooser {
public:
  Chooser(size_t First, size_t Count) : First(First), End(First + Count) {}

  /// Whether to edit the next place.
  bool take() { return ++Seen > First && Seen <= End; }
  size_t seen() const { return Seen; }

private:
  size_t First, End, Seen = 0;
};

struct Reduction {
  /// Need not leave the program legal, nor even smaller.
  void (*Apply)(Program &, Chooser &);
  /// Whether to try many places at once. Otherwise it gets one at a time.
  bool InBulk;
};

/// Those that cut the most come first.
llvm::ArrayRef<Reduction> reductions();

} // namespace locfuzz::fuzzers

#endif
