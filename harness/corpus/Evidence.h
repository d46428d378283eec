// What a person needs to believe a wrong value: how it goes along the run, and
// its locations beside the code. It is stored as evidence.json:
//
//   "timeline": [{"when", "expected", "shown", "verdict"}]
//   "code":     [{"offset", "text", "line", "location", "wrong"}]
#pragma once

#include "oracles/step/Binary.h"
#include "llvm/Support/JSON.h"

namespace locfuzz {

Expected<json::Object> evidenceFor(const oracles::Binary &Code,
                                   const oracles::Mismatch &M);

} // namespace locfuzz
