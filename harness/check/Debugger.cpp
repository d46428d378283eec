#include "harness/check/Debugger.h"

namespace locfuzz {

Error confirmWithLldb(const Subject &, const Built &, std::vector<Finding> &) {
  return createStringError("LLDB is not supported yet");
}

Error stepWithLldb(const Subject &, Built &, std::vector<Finding> &) {
  return createStringError("LLDB is not supported yet");
}

} // namespace locfuzz
