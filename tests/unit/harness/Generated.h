// Generated programs as jobs for the tests.
#pragma once

#include "fuzzers/generate/Generator.h"
#include "harness/fuzz/Input.h"

namespace locfuzz {

inline Space wholeSpace() {
  Space All{.Pipelines = {pipeline::InstrRef.str(), pipeline::DbgValue.str()}};
  append_range(All.Targets, make_pointer_range(oracles::allTargets()));
  return All;
}

inline Job generatedJob(uint64_t Seed, Recipe How) {
  return wholeSpace().jobFor({std::move(How), fuzzers::generate(Seed)});
}

inline std::string targetFor(uint64_t Seed) {
  return oracles::allTargets()[Seed % oracles::allTargets().size()].Name.str();
}

} // namespace locfuzz
