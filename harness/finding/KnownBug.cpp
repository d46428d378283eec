#include "harness/finding/KnownBug.h"

namespace locfuzz {

static void fields(auto &Field, MaybeConst<KnownBug> auto &Bug) {
  Field.ifSet("cause", Bug.Cause);
  Field.ifSet("upstream", Bug.Upstream);
  Field.ifSet("origin", Bug.Origin);
  Field.ifSet("versions", Bug.Versions);
  Field.ifSet("status", Bug.Status);
}
LOCFUZZ_DEFINE_JSON(KnownBug)

void KnownBug::fillFrom(const KnownBug &Other) {
  for (auto Text : {&KnownBug::Cause, &KnownBug::Upstream, &KnownBug::Origin,
                    &KnownBug::Versions})
    if ((this->*Text).empty())
      this->*Text = Other.*Text;
  if (Status == BugStatus::Open)
    Status = Other.Status;
}

} // namespace locfuzz
