// The subcommands, and the options that mean the same in all of them.
#pragma once

#include "harness/campaign/Campaign.h"
#include "harness/campaign/KnownBugs.h"
#include "harness/check/Check.h"
#include "llvm/Support/CommandLine.h"

namespace locfuzz::cli {

enum Status { Clean = 0, Found = 1, BadUsage = 2, NothingJudged = 125 };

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
struct Request {
  std::vector<const oracles::Target *> Targets;
  std::vector<std::string> Pipelines;
  /// Has no target or pipeline.
  Configuration Config;
  /// The user gave an -O level or --passes.
  bool Optimisation;
  CheckOptions Checks;
  KnownBugs Known;
  unsigned Jobs;

  /// A job for each target.
  std::vector<Job> jobsFor(const Source &Program) const;
};

/// Also loads the plugins.
Expected<Request> readRequest();

bool wantsJSON();
/// The folders that --known names.
std::vector<std::string> knownDirectories();
StringRef outputPath();
StringRef wantedSignature();

/// The findings with the wanted signature in a file, or in a reproducer folder
/// in its own configuration. \p Program receives what was read.
Expected<Outcome> checkFile(const Request &R, StringRef Path, Source &Program);

/// Prints each signature of a campaign once, and returns the exit status.
Expected<int> printCampaign(const Campaign &State, StringRef Folder,
                            const KnownBugs &Known,
                            std::vector<std::string> Notes);

/// Prints the errors and notes to stderr, and the rest to stdout.
void printOutcome(const Outcome &Result);

} // namespace locfuzz::cli
