#include "fuzzers/reduce/Shrink.h"
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Legalise.h"
#include "fuzzers/reduce/Reductions.h"
#include <set>

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

/// Orders programs from simple to complex. It has no endless descent, so the
/// search ends whatever the reductions do.
struct Complexity {
  unsigned Lines;
  unsigned Operations = 0;
  bool ProvenFlags;
  size_t Length;
  std::string Text;

  explicit Complexity(const Program &P) : ProvenFlags(P.ProvenFlags) {
    Listing Source = layOut(P);
    Lines = Source.Lines;
    Length = Source.Text.size();
    Text = std::move(Source.Text);
    for (const Routine &R : P.Routines)
      walkExprs(R.Body,
                [&](const Expr &E) { Operations += E.Kind != Op::Constant; });
  }

  auto operator<=>(const Complexity &) const = default;
};

class Search {
public:
  Search(Program P, function_ref<bool(const Program &)> StillFails)
      : Best(std::move(P)), Lowest(Best), StillFails(StillFails) {}

  Program run() {
    // By the second round too little is left for bulk edits to pay.
    for (bool First = true; std::exchange(Improved, false) || First;
         First = false)
      for (const Reduction &R : reductions()) {
        size_t Count = First && R.InBulk ? countPlaces(R) : 1;
        for (; Count > 1;
             Count = std::min(divideCeil(Count, 2), countPlaces(R)))
          sweep(R, Count);
        sweep(R, 1);
      }
    return std::move(Best);
  }

private:
  size_t countPlaces(const Reduction &R) const {
    Program Copy = Best;
    Chooser None(0, 0);
    R.Apply(Copy, None);
    return None.seen();
  }

  /// Applies \p R to each run of \p Count places.
  void sweep(const Reduction &R, size_t Count) {
    for (size_t First = 0;;) {
      Program Candidate = Best;
      Chooser Places(First, Count);
      R.Apply(Candidate, Places);
      if (Places.seen() <= First)
        return;
      // After a success, the places that follow have moved up.
      if (!offer(std::move(Candidate)))
        First += Count;
    }
  }

  bool offer(Program Candidate) {
    if (!legalise(Candidate))
      return false;
    Complexity Cost(Candidate);
    if (Cost >= Lowest || !Offered.insert(Cost).second ||
        !StillFails(Candidate))
      return false;
    Best = std::move(Candidate);
    Lowest = std::move(Cost);
    return Improved = true;
  }

  Program Best;
  Complexity Lowest;
  function_ref<bool(const Program &)> StillFails;
  std::set<Complexity> Offered;
  bool Improved = false;
};

} // namespace

Program shrink(Program P, function_ref<bool(const Program &)> StillFails) {
  return Search(std::move(P), StillFails).run();
}

} // namespace locfuzz::fuzzers
