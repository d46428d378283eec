// The subcommands, and the options that mean the same in all of them.
#pragma once

#include "harness/campaign/RecipeSpace.h"
#include "harness/corpus/KnownBugs.h"
#include "llvm/Support/CommandLine.h"

namespace locfuzz::cli {

enum Status { Clean = 0, Found = 1, BadUsage = 2, CouldNotTell = 125 };

/// A subcommand. Its help text ends with an example.
struct Action : cl::SubCommand {
  using cl::SubCommand::SubCommand;
  /// An error is bad usage or input.
  Expected<int> (*Run)() = nullptr;
};

/// Gives an action its function, from the file that has the function.
struct Implement {
  Implement(Action &Which, Expected<int> (*Run)()) { Which.Run = Run; }
};

/// Functions, because options in other files refer to them as they start up.
Action &genAction(), &checkAction(), &fuzzAction(), &reduceAction(),
    &acceptAction(), &replayAction(), &mergeAction(), &reportAction(),
    &bisectAction();
cl::OptionCategory &category();

/// What the common options ask for.
struct Request : RecipeSpace {
  KnownBugs Known;
  unsigned Jobs;

  /// A job for each target.
  std::vector<Job> jobsFor(const Source &Program) const;
  /// The jobs that look for \p Seen again: in its own configuration, but for
  /// what the command line says.
  std::vector<Job> jobsFor(const Source &Program,
                           const Observation &Seen) const;
};

/// Also loads the plugins.
Expected<Request> readRequest();

/// The path of a clang as findings record it. Fails unless it answers as one.
Expected<std::string> readCompiler(StringRef Option, StringRef Path);

template <NamedEnum E>
Expected<E> readChoice(StringRef Option, StringRef Given) {
  if (std::optional<E> Value = valueNamed<E>(Given))
    return *Value;
  return createStringError(Option + ": '" + Given + "' is not one of " +
                           join(namesOf(E()), ", "));
}

bool wantsJSON();
/// Whether --known was given, and the folders that it names or else stands for.
bool namesKnownFolders();
std::vector<std::string> knownFolders();
StringRef outputPath();
StringRef wantedSignature();

} // namespace locfuzz::cli
