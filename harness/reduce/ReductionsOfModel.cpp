// Offers the reductions of generated programs to the search.
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Legalise.h"
#include "fuzzers/model/Serialise.h"
#include "fuzzers/reduce/Reductions.h"
#include "harness/reduce/Reductions.h"

namespace locfuzz {
namespace {

using namespace fuzzers;

/// Orders programs from simple to complex. It has no endless descent, so the
/// search ends whatever the reductions do.
struct Complexity {
  unsigned Lines;
  unsigned Operations = 0;
  bool ProvenFlags;
  size_t Length;
  std::string Text;

  explicit Complexity(const Program &P) : ProvenFlags(P.ProvenFlags) {
    auto Source = layOut(P);
    Lines = Source.Lines;
    Length = Source.Text.size();
    Text = std::move(Source.Text);
    for (const Routine &R : P.Routines)
      walkExprs(R.Body,
                [&](const Expr &E) { Operations += E.Kind != Op::Constant; });
  }

  auto operator<=>(const Complexity &) const = default;
};

} // namespace

std::vector<locfuzz::Reduction> reductionsOfModel() {
  std::vector<locfuzz::Reduction> All;
  for (const fuzzers::Reduction &Each : reductions())
    All.push_back([&Each](const std::string &Text) -> Places {
      Program Start = cantFail(deserialise(Text)), Copy = Start;
      Chooser None(0, 0);
      Each.Apply(Copy, None);
      auto Edit = [&Each, Start, Limit = Complexity(Start)](size_t First,
                                                            size_t Size) {
        Program Edited = Start;
        Chooser Here(First, Size);
        Each.Apply(Edited, Here);
        return legalise(Edited) && Complexity(Edited) < Limit
                   ? std::optional(serialise(Edited))
                   : std::nullopt;
      };
      return {None.seen(), std::move(Edit), Each.InBulk};
    });
  return All;
}

} // namespace locfuzz
