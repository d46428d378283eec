// Generated programs as jobs for the tests.
#pragma once

#include "fuzzers/generate/Generator.h"
#include "harness/campaign/RecipeSpace.h"

namespace locfuzz {

inline RecipeSpace wholeSpace() {
  RecipeSpace All{.Pipelines = {Pipeline::InstrRef, Pipeline::DbgValue}};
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
