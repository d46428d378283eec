#include "harness/finding/Configuration.h"

namespace locfuzz {

std::string Configuration::name() const {
  return (Target->Name + "/" + nameOf(Locations)).str();
}

std::string Configuration::describe() const {
  return name() + " " +
         (Passes ? shellQuote("--passes=" + *Passes) + " " : "") +
         flagOf(Level) + (LlcFlags.empty() ? "" : " " + shellLine(LlcFlags));
}

Command Configuration::options(ArrayRef<Pipeline> Pipelines) const {
  Command Words{
      "--target", Target->Name.str(), "--pipeline",
      join(map_range(Pipelines.empty() ? ArrayRef(Locations) : Pipelines,
                     nameOf<Pipeline>),
           ","),
      flagOf(Level)};
  auto Add = [&](StringRef Option, const Command &Values) {
    for (const std::string &Value : Values)
      Words.push_back((Option + "=" + Value).str());
  };
  if (Passes)
    Add("--passes", {*Passes});
  if (!CFlags.empty())
    Add("--cflags", {shellLine(CFlags)});
  if (!LlcFlags.empty())
    Add("--llc-flags", {shellLine(LlcFlags)});
  if (!CC.empty())
    Add("--cc", {CC});
  Add("--load-pass-plugin", Plugins);
  Add("--entry", Entries);
  Add("--args", Arguments);
  if (Debugify)
    Words.push_back("--debugify");
  if (Timeout)
    Add("--timeout", {std::to_string(Timeout)});
  return Words;
}

static void fields(auto &Field, MaybeConst<Configuration> auto &Config) {
  Field.always("pipeline", Config.Locations);
  Field.always("level", Config.Level);
  Field.always("passes", Config.Passes);
  Field.optional("cflags", Config.CFlags);
  Field.optional("llc_flags", Config.LlcFlags);
  Field.optional("cc", Config.CC);
  Field.optional("plugins", Config.Plugins);
  Field.optional("debugify", Config.Debugify);
  Field.optional("entries", Config.Entries);
  Field.optional("args", Config.Arguments);
  Field.optional("timeout", Config.Timeout);
}

json::Value toJSON(const Configuration &Config) {
  FieldWriter Out;
  Out.always("target", Config.Target->Name);
  fields(Out, Config);
  return std::move(Out.Object);
}

bool fromJSON(const json::Value &Value, Configuration &Config,
              json::Path Path) {
  FieldReader Reader(Value, Path);
  std::string Target;
  Reader.always("target", Target);
  fields(Reader, Config);
  Config.Target = oracles::findTarget(Target);
  if (Reader.Good && !Config.Target)
    Path.field("target").report("unknown target");
  return Reader.Good && Config.Target;
}

} // namespace locfuzz
