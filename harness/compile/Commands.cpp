#include "harness/compile/Commands.h"
#include "harness/compile/Machine.h"

namespace locfuzz {

Command clangFlags(const Configuration &Config) {
  Command Flags{("--target=" + Config.Target->DriverTriple).str()};
  if (!Config.Target->DriverFlag.empty())
    Flags.push_back(Config.Target->DriverFlag.str());
  append_values(Flags, "-g", "-O" + Config.Level);
  append_range(Flags, Config.CFlags);
  return Flags;
}

std::optional<std::string> pipelineFlag(const Configuration &Config) {
  if (Config.Pipeline == pipeline::Default)
    return {};
  return std::string("-experimental-debug-variable-locations=") +
         (Config.Pipeline == pipeline::InstrRef ? "true" : "false");
}

Command clangBackEndFlags(const Configuration &Config) {
  Command Flags;
  if (std::optional<std::string> Flag = pipelineFlag(Config))
    append_values(Flags, "-mllvm", *Flag);
  for (const std::string &Plugin : Config.Plugins)
    Flags.push_back("-fpass-plugin=" + Plugin);
  return Flags;
}

std::string optPipeline(const Configuration &Config) {
  return Config.Passes.value_or(
      "default<O" + (Config.Level == "g" ? "1" : Config.Level) + ">");
}

static Command commonFlags(const Unit &U) {
  Command Flags{("-mtriple=" + U.Config.Target->Triple).str()};
  if (U.PositionIndependent)
    Flags.push_back("-relocation-model=pic");
  append_range(Flags, U.Config.llvmFlags());
  for (const std::string &Plugin : U.Config.Plugins)
    Flags.push_back("-load-pass-plugin=" + Plugin);
  return Flags;
}

Command optFlags(const Unit &U) {
  Command Flags = commonFlags(U);
  copy_if(U.Config.LlcFlags, std::back_inserter(Flags),
          [](StringRef Flag) { return Flag.starts_with("-mcpu="); });
  Flags.push_back("-passes=" + optPipeline(U.Config));
  return Flags;
}

Command llcFlags(const Unit &U) {
  Command Flags = commonFlags(U);
  Flags.push_back(std::string("-O") + backEndLevel(U.Config.Level));
  // Clang asks for this when it optimises. Entry values need it.
  if (U.Config.Level != "0")
    Flags.push_back("-emit-call-site-info");
  if (std::optional<std::string> Flag = pipelineFlag(U.Config))
    Flags.push_back(*Flag);
  append_range(Flags, U.Config.LlcFlags);
  return Flags;
}

std::vector<Command> stockCommands(const Unit &U, StringRef File,
                                   StringRef Object) {
  const Configuration &Config = U.Config;
  if (U.Clang)
    return {joinCommand({{Config.Compiler.empty() ? "clang" : Config.Compiler},
                         clangFlags(Config),
                         clangBackEndFlags(Config),
                         {"-c", asOperand(File), "-o", Object.str()}})};
  std::string Optimised = (Object + ".bc").str();
  return {
      joinCommand({{"opt"}, optFlags(U), {asOperand(File), "-o", Optimised}}),
      joinCommand({{"llc"},
                   llcFlags(U),
                   {"-filetype=obj", Optimised, "-o", Object.str()}})};
}

} // namespace locfuzz
