// The commands with which stock tools compile a program as locfuzz does.
#pragma once

#include "harness/compile/Unit.h"

namespace locfuzz {

/// Clang's flags for a configuration, without its pipeline or an action.
Command clangFlags(const Configuration &Config);
/// The flag of LLVM that chooses the location pipeline, if one is chosen.
std::optional<std::string> pipelineFlag(const Configuration &Config);
/// Clang's flags for the pipeline and the plugins.
Command clangBackEndFlags(const Configuration &Config);

/// The pipeline that opt is given.
std::string optPipeline(const Configuration &Config);
/// The flags of opt and of llc, without input or output.
Command optFlags(const Unit &U);
Command llcFlags(const Unit &U);

/// Commands that make \p Object of \p File, which holds the C of a unit that
/// clang compiles, and otherwise its IR.
std::vector<Command> stockCommands(const Unit &U, StringRef File,
                                   StringRef Object);

} // namespace locfuzz
