#include "harness/compile/Commands.h"
#include "harness/compile/Machine.h"

namespace locfuzz {

Command clangFlags(const Configuration &Config) {
  Command Flags{("--target=" + Config.Target->DriverTriple).str()};
  if (!Config.Target->DriverFlag.empty())
    Flags.push_back(Config.Target->DriverFlag.str());
  append_values(Flags, "-g", flagOf(Config.Level));
  append_range(Flags, Config.CFlags);
  return Flags;
}

Command pipelineOptions(Pipeline Locations) {
  if (Locations == Pipeline::Default)
    return {};
  return {std::string("-experimental-debug-variable-locations=") +
          (Locations == Pipeline::InstrRef ? "true" : "false")};
}

Command clangBackEndFlags(const Configuration &Config) {
  Command Flags;
  for (const std::string &Option : pipelineOptions(Config.Locations))
    append_values(Flags, "-mllvm", Option);
  for (const std::string &Plugin : Config.Plugins)
    Flags.push_back("-fpass-plugin=" + Plugin);
  return Flags;
}

std::string optPipeline(const Configuration &Config) {
  OptLevel Level = Config.Level == OptLevel::Og ? OptLevel::O1 : Config.Level;
  return Config.Passes.value_or("default<O" + nameOf(Level).str() + ">");
}

static Command flagsOfOptAndLlc(const Unit &U) {
  Command Flags{("-mtriple=" + U.Config.Target->Triple).str()};
  if (U.PositionIndependent)
    Flags.push_back("-relocation-model=pic");
  append_range(Flags, U.LLVMOptions);
  for (const std::string &Plugin : U.Plugins)
    Flags.push_back("-load-pass-plugin=" + Plugin);
  return Flags;
}

static Command optFlags(const Unit &U) {
  Command Flags = flagsOfOptAndLlc(U);
  copy_if(U.Config.LlcFlags, std::back_inserter(Flags),
          [](StringRef Flag) { return Flag.starts_with("-mcpu="); });
  Flags.push_back("-passes=" + optPipeline(U.Config));
  return Flags;
}

static Command llcFlags(const Unit &U) {
  Command Flags = flagsOfOptAndLlc(U);
  Flags.push_back("-O" + std::to_string(int(backEndLevel(U.Config.Level))));
  // Clang asks for this when it optimises. Entry values need it.
  if (U.Config.Level != OptLevel::O0)
    Flags.push_back("-emit-call-site-info");
  return joinCommand(
      {Flags, pipelineOptions(U.Config.Locations), U.Config.LlcFlags});
}

std::vector<StockCommand> stockCommands(const Unit &U, StringRef File,
                                        StringRef Object) {
  const Configuration &Config = U.Config;
  auto Clang = [&](const Command &Input) -> StockCommand {
    return {StockCommand::Clang,
            joinCommand({{Config.CC.empty() ? "clang" : Config.CC},
                         clangFlags(Config),
                         clangBackEndFlags(Config),
                         {"-c"},
                         Input,
                         {"-o", Object.str()}})};
  };
  if (U.Clang && !Config.Passes)
    return {Clang({asOperand(File)})};

  std::string Optimised = (Object + ".bc").str();
  StockCommand Opt{
      StockCommand::Opt,
      joinCommand({{"opt"}, optFlags(U), {asOperand(File), "-o", Optimised}})};
  if (U.Clang)
    return {Opt, Clang({"-Xclang", "-disable-llvm-passes", Optimised})};
  return {Opt,
          {StockCommand::Llc,
           joinCommand({{"llc"},
                        llcFlags(U),
                        {"-filetype=obj", Optimised, "-o", Object.str()}})}};
}

} // namespace locfuzz
