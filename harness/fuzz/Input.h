// What the fuzzer varies: a generated program, and a recipe for compiling it.
#pragma once

#include "fuzzers/generate/Random.h"
#include "fuzzers/model/Program.h"
#include "harness/check/Check.h"

namespace locfuzz {

namespace form {
/// C for clang; IR as from a front end, with and without assignment tracking;
/// and IR with PHIs.
inline constexpr StringLiteral C = "c", Tracked = "tracked",
                               Allocas = "allocas", SSA = "ssa";
} // namespace form

struct Recipe {
  std::string Target = "x86_64", Level = "2", Form = form::C.str();
  /// In place of the level's pipeline. Empty for the back end alone.
  std::optional<std::string> Passes;
  /// As llc's flags, or empty for its own choice.
  std::string Selector, Cpu, Tuning;
  bool FramePointer = false, Dwarf4 = false;
  /// The kind of finding whose costly oracle is run as well, if any.
  std::string Extra;

  bool operator==(const Recipe &) const = default;
};

struct Input {
  Recipe How;
  fuzzers::Program Program;
  /// What it reached when it was run, if that is stored with it.
  std::vector<uint64_t> Features;

  /// Two lines of JSON.
  std::string str() const;
  /// Accepts any bytes.
  static Expected<Input> parse(StringRef Text);
  /// Much faster than parse.
  static std::vector<uint64_t> featuresIn(StringRef Text);
};

/// What the user has fixed. Recipes vary the rest.
struct Space {
  std::vector<const oracles::Target *> Targets;
  std::vector<std::string> Pipelines;
  Configuration Config;
  /// Config's level and passes were chosen.
  bool Optimisation = false;
  CheckOptions Checks;

  /// Leaves out, and counts, the targets that an external compiler lacks.
  Error dropUnsupported(Counters &Skipped);

  Recipe draw(fuzzers::Random &Rng) const;
  /// Draws one or two choices of \p How again.
  void vary(Recipe &How, fuzzers::Random &Rng) const;
  /// The nearest recipe that is in the space and whose choices fit together.
  Recipe confine(Recipe How) const;

  Job jobFor(const Input &In) const;
  CheckOptions optionsFor(const Recipe &How) const;
};

/// \p Program with its IR as text, as stock tools and files need it. Passes
/// depend on the order of use lists, which only cluttered text can keep.
Source asText(Source Program, bool KeepUseLists);

} // namespace locfuzz
