#include "oracles/step/Binary.h"

namespace locfuzz::oracles {

Expected<std::unique_ptr<Binary>> runBinary(std::string Object, const Target &T,
                                            const Reference &Ref,
                                            const Binary *Twin) {
  auto Code = std::make_unique<Binary>(std::move(Object));
  if (Error E = linkImage(Code->Object, T, Ref).moveInto(Code->Linked))
    return E;
  if (Twin && Twin->Linked.sameProgram(Code->Linked))
    Code->FirstRun = Twin->FirstRun;
  else if (Error E = survey(Code->Linked, Ref).moveInto(Code->FirstRun))
    return E;
  return Code;
}

Error judgeValues(Binary &Code, const Reference &Ref) {
  if (Error E = DebugInfo::read(Code.Linked, Ref.Variables).moveInto(Code.Info))
    return E;
  auto Verdicts = std::make_unique<Judge>(Ref);
  if (Error E = stepProgram(Code.Linked, *Code.Info, Code.FirstRun, *Verdicts))
    return E;
  Code.Verdicts = std::move(Verdicts);
  return Error::success();
}

} // namespace locfuzz::oracles
