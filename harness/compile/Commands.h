// The commands with which stock tools compile a program as locfuzz does.
#pragma once

#include "harness/compile/Unit.h"

namespace locfuzz {

/// Clang's flags for a configuration, without its pipeline or an action.
Command clangFlags(const Configuration &Config);
/// Clang's flags for the pipeline and the plugins.
Command clangBackEndFlags(const Configuration &Config);
/// The option of LLVM that chooses the location pipeline, if one is chosen.
Command pipelineOptions(Pipeline Locations);

/// The pipeline that opt is given.
std::string optPipeline(const Configuration &Config);

struct StockCommand {
  enum ToolTy { Clang, Opt, Llc } Tool;
  Command Words;
};

/// Commands that make \p Object of \p File, which holds the unit's C if that is
/// plain, and otherwise its IR.
std::vector<StockCommand> stockCommands(const Unit &U, StringRef File,
                                        StringRef Object);

} // namespace locfuzz
