#include "harness/check/Binary.h"

namespace locfuzz {

using namespace oracles;

Expected<Binary> judgeBinary(std::string Object, const oracles::Target &Target,
                             const Reference &Ref, const Binary *Twin) {
  Binary B{std::move(Object)};
  if (Error E = linkImage(B.Object, Target, Ref).moveInto(B.Linked))
    return E;
  if (Twin && Twin->Linked.sameProgram(B.Linked))
    B.Route = Twin->Route;
  else if (Error E = survey(B.Linked, Ref).moveInto(B.Route))
    return E;
  if (B.diverges())
    return B;
  if (Error E = DebugInfo::read(B.Linked, Ref.Variables).moveInto(B.Info))
    return E;
  B.Verdicts = std::make_unique<Judge>(Ref);
  if (Error E = stepProgram(B.Linked, *B.Info, B.Route, *B.Verdicts))
    return E;
  return B;
}

} // namespace locfuzz
