#include "harness/cli/Options.h"
#include "harness/compile/ClangFlags.h"
#include "harness/compile/Compiler.h"
#include "harness/compile/Machine.h"
#include "harness/compile/Optimiser.h"
#include "harness/triage/Triage.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/Threading.h"

namespace locfuzz::cli {

#define ACTION(FUNCTION, NAME, HELP)                                           \
  Action &FUNCTION() {                                                         \
    static Action It(NAME, HELP);                                              \
    return It;                                                                 \
  }
ACTION(genAction, "gen",
       "Print a generated program: locfuzz gen --seed 7 --emit c")
ACTION(checkAction, "check",
       "Judge .c, .ll or .bc files: locfuzz check -O2 --lldb bug.c")
ACTION(fuzzAction, "fuzz",
       "Run or resume a campaign: locfuzz fuzz --out run --time 60s")
ACTION(reduceAction, "reduce",
       "Minimise one finding: locfuzz reduce big.c --out small")
ACTION(acceptAction, "accept",
       "Add reproducers to the known bugs: locfuzz accept run/findings/*")
ACTION(replayAction, "replay",
       "Run the regression corpus: locfuzz replay --cc clang-19")

ACTION(mergeAction, "merge",
       "Join campaigns or shards: locfuzz merge --out all shard-*")
ACTION(reportAction, "report",
       "Write a campaign's HTML page: locfuzz report run")
ACTION(bisectAction, "bisect",
       "Find the affected versions: locfuzz bisect bug.c --cc clang-16 --cc "
       "clang-19")

cl::OptionCategory &category() {
  static cl::OptionCategory It("Options");
  return It;
}

namespace {

#define COMPILING                                                              \
  cl::cat(category()), cl::sub(checkAction()), cl::sub(fuzzAction()),          \
      cl::sub(reduceAction())
#define CONFIGURING COMPILING, cl::sub(bisectAction())
#define ON_FILES                                                               \
  cl::cat(category()), cl::sub(checkAction()), cl::sub(reduceAction())

cl::list<std::string>
    TargetNames("target", CONFIGURING, cl::CommaSeparated,
                cl::value_desc("list"),
                cl::desc("Of x86_64, aarch64, arm and thumb (default: all)"));
cl::list<std::string> PipelineNames(
    "pipeline", CONFIGURING, cl::CommaSeparated, cl::value_desc("list"),
    cl::desc("Of instr-ref and dbg-value (default: both), or 'default' for "
             "the compiler's own choice"));
cl::opt<std::string>
    Level("O", CONFIGURING, cl::AlwaysPrefix, cl::value_desc("level"),
          cl::desc("-O0, -O1, -O2, -O3, -Os, -Oz or -Og (default: -O2; "
                   "varied in fuzz)"));
cl::opt<std::string>
    Passes("passes", COMPILING, cl::value_desc("pipeline"),
           cl::desc("Optimise as opt does; -O then sets the back end's level"));
cl::opt<std::string> CC("cc", COMPILING, cl::sub(replayAction()),
                        cl::value_desc("path"),
                        cl::desc("Test this clang, not the linked LLVM"));
cl::list<std::string> CFlags("cflags", CONFIGURING, cl::sub(replayAction()),
                             cl::value_desc("flags"),
                             cl::desc("More flags for clang"));
cl::list<std::string>
    LlcFlags("llc-flags", COMPILING, cl::value_desc("flags"),
             cl::desc("Compile with opt and llc, and -fast-isel, -global-isel, "
                      "-global-isel-abort=, "
                      "-mcpu=, -debugger-tune="));
cl::opt<std::string>
    BaselineCC("baseline-cc", COMPILING, cl::value_desc("path"),
               cl::desc("Report only what this clang gets right"));
cl::list<std::string> Plugins("load-pass-plugin", CONFIGURING,
                              cl::sub(replayAction()), cl::value_desc("path"),
                              cl::desc("Load an LLVM pass plugin"));
cl::list<std::string>
    KnownNames("known", COMPILING, cl::sub(acceptAction()),
               cl::sub(mergeAction()), cl::sub(reportAction()),
               cl::sub(replayAction()), cl::value_desc("folder"),
               cl::desc("The known bugs: a folder, 'shipped' or 'none'; may be "
                        "repeated (default: your own and the shipped)"));
cl::opt<bool> JSON("json", CONFIGURING, cl::sub(mergeAction()),
                   cl::sub(acceptAction()), cl::sub(replayAction()),
                   cl::desc("Print one JSON document on stdout"));
cl::opt<unsigned>
    JobCount("jobs", CONFIGURING, cl::sub(replayAction()), cl::value_desc("N"),
             cl::desc("Processes to run at once (default: one a core)"));
cl::opt<unsigned> Timeout(
    "timeout", CONFIGURING, cl::value_desc("seconds"),
    cl::desc("Call a compilation a hang after this long (default: 10, and more "
             "for large programs)"));
cl::opt<std::string>
    Stepper("oracle", COMPILING, cl::init("dwarf"),
            cl::value_desc("dwarf|lldb"),
            cl::desc("Step in the emulator (default) or under LLDB"));
cl::opt<std::string>
    Signature("signature", ON_FILES, cl::sub(bisectAction()),
              cl::value_desc("text"),
              cl::desc("Only findings whose signature is or contains this"));
cl::opt<std::string> Out("out", cl::cat(category()), cl::sub(fuzzAction()),
                         cl::sub(reduceAction()), cl::sub(mergeAction()),
                         cl::sub(reportAction()), cl::value_desc("path"),
                         cl::desc("Where the result goes"));
cl::opt<bool> Debugify("debugify", ON_FILES,
                       cl::desc("Give IR without debug info a variable for "
                                "each value"));
cl::list<std::string> Entries("entry", ON_FILES, cl::CommaSeparated,
                              cl::value_desc("functions"),
                              cl::desc("Call these in place of main"));
cl::list<std::string>
    Arguments("args", ON_FILES, cl::value_desc("a,b,..."),
              cl::desc("One argument vector for the entry; may be repeated"));

Command words(ArrayRef<std::string> Lines) {
  BumpPtrAllocator Arena;
  StringSaver Saver(Arena);
  SmallVector<const char *> Words;
  for (const std::string &Line : Lines)
    cl::TokenizeGNUCommandLine(Line, Saver, Words);
  return {Words.begin(), Words.end()};
}

Error oneOf(StringRef Option, StringRef Given, ArrayRef<StringRef> Choices) {
  if (is_contained(Choices, Given))
    return Error::success();
  return createStringError(Option + ": '" + Given + "' is not one of " +
                           join(Choices, ", "));
}

Error readTargets(Request &R) {
  auto Names = map_to_vector(oracles::allTargets(),
                             [](const oracles::Target &T) { return T.Name; });
  for (const std::string &Name : TargetNames)
    if (Error E = oneOf("--target", Name, Names))
      return E;
  for (const oracles::Target &T : oracles::allTargets())
    if (TargetNames.empty() || is_contained(TargetNames, T.Name))
      R.Targets.push_back(&T);

  for (const std::string &Name : PipelineNames)
    if (Error E = readChoice<Pipeline>("--pipeline", Name).takeError())
      return E;
  for (Pipeline Each : allValues<Pipeline>())
    if (PipelineNames.empty() ? Each != Pipeline::Default
                              : is_contained(PipelineNames, nameOf(Each)))
      R.Pipelines.push_back(Each);
  return Error::success();
}

/// An -O among the flags comes last on clang's command line, and so is the
/// level.
Error readFlags(Request &R) {
  Configuration &Config = R.Config;
  R.FixedOptimisation = Level.getNumOccurrences() || Passes.getNumOccurrences();
  if (Level.getNumOccurrences())
    if (Error E = readChoice<OptLevel>("-O", Level).moveInto(Config.Level))
      return E;
  Expected<std::vector<ClangFlag>> Flags = splitClangFlags(words(CFlags));
  if (!Flags)
    return Flags.takeError();
  auto LevelOf = [](const ClangFlag &Flag) {
    return valueNamed<OptLevel>(StringRef(Flag.Words[0]).drop_front(2));
  };
  // With one such as -Ofast, they are all left for clang to weigh.
  bool AllNamed = all_of(*Flags, [&](const ClangFlag &Flag) {
    return Flag.Kind != ClangFlag::Level || LevelOf(Flag);
  });
  for (const ClangFlag &Flag : *Flags) {
    if (StringRef(Flag.Value)
            .contains("-experimental-debug-variable-locations") &&
        R.Pipelines != std::vector{Pipeline::Default})
      return createStringError("--cflags: " + Flag.Value +
                               " needs --pipeline default");
    if (Flag.Name == "-o")
      return createStringError(
          "--cflags: -o is not supported, as no object is kept");
    R.FixedOptimisation |= Flag.Kind == ClangFlag::Level;
    if (Flag.Kind == ClangFlag::Level && AllNamed)
      Config.Level = *LevelOf(Flag);
    else
      append_range(Config.CFlags, Flag.Words);
  }
  Config.LlcFlags = words(LlcFlags);
  return checkLlcFlags(Config.LlcFlags);
}

Error readCompilers(Request &R) {
  Configuration &Config = R.Config;
  for (auto [Option, Path] :
       {std::pair(&CC, &Config.CC), {&BaselineCC, &R.Checks.Baseline}}) {
    if (!Option->getNumOccurrences())
      continue;
    if (Error E = readCompiler(Option->ArgStr, *Option).moveInto(*Path))
      return E;
    if (Passes.getNumOccurrences() || !Config.LlcFlags.empty())
      return createStringError(
          "--passes and --llc-flags need the linked LLVM, and cannot be "
          "used with --cc or --baseline-cc");
  }
  for (const std::string &Path : Plugins)
    Config.Plugins.push_back(absolutePath(Path));
  if (Error E = Compiler::of(Config).showsPasses() ? loadPlugins(Config.Plugins)
                                                   : Error::success())
    return E;
  if (!Passes.getNumOccurrences())
    return Error::success();
  Config.Passes = Passes;
  // The pipeline may have passes of a plugin that the flags load.
  for (const ClangFlag &Flag : cantFail(splitClangFlags(Config.CFlags)))
    if (Error E = Flag.Name == "-fpass-plugin=" ? loadPlugins({Flag.Value})
                                                : Error::success())
      return E;
  return asModulePasses(Passes).takeError();
}

} // namespace

Expected<std::string> readCompiler(StringRef Option, StringRef Path) {
  if (Path.empty())
    return createStringError("--" + Option +
                             " is empty; expected the path of a clang");
  // Findings are rerun from other folders.
  std::string Lasting = Path.contains('/') ? absolutePath(Path) : Path.str();
  if (Error E = Compiler::named(Lasting).version().takeError())
    return E;
  return Lasting;
}

bool namesKnownFolders() { return !KnownNames.empty(); }

std::vector<std::string> knownFolders() {
  if (!namesKnownFolders() && sys::fs::exists(usersBugsFolder()))
    return {usersBugsFolder(), shippedBugsFolder()};
  std::vector<std::string> All;
  for (const std::string &Name :
       namesKnownFolders() ? Command(KnownNames) : Command{"shipped"})
    if (Name != "none")
      All.push_back(Name == "shipped" ? shippedBugsFolder() : Name);
  return All;
}

bool wantsJSON() { return JSON; }
StringRef outputPath() { return Out; }
StringRef wantedSignature() { return Signature; }

Expected<Request> readRequest() {
  Request R;
  for (auto Read : {readTargets, readFlags, readCompilers})
    if (Error E = Read(R))
      return E;
  R.Config.Debugify = Debugify;
  R.Config.Entries = Entries;
  R.Config.Arguments = Arguments;
  R.Config.Timeout = Timeout;

  if (Error E = oneOf("--oracle", Stepper, {"dwarf", "lldb"}))
    return E;
  if (Stepper == "lldb")
    R.Checks.Oracles.insert(Oracle::Debugger);
  R.Checks.Triage = triage;
  if (JobCount.getNumOccurrences() && (JobCount < 1 || JobCount > 1024))
    return createStringError("--jobs must be from 1 to 1024");
  R.Jobs = hardware_concurrency(JobCount).compute_thread_count();
  if (Error E = KnownBugs::read(knownFolders()).moveInto(R.Known))
    return E;
  return R;
}

std::vector<Job> Request::jobsFor(const Source &Program) const {
  std::vector<Job> All;
  for (const oracles::Target *T : Targets)
    All.emplace_back(Program, Config, Pipelines).Config.Target = T;
  return All;
}

std::vector<Job> Request::jobsFor(const Source &Program,
                                  const Observation &Seen) const {
  Observation Wanted = Seen;
  Configuration &Own = Wanted.Config;
  // An -O alone asks for that level's pipeline, in place of the folder's
  // passes.
  if (FixedOptimisation) {
    if (Level.getNumOccurrences() || !Config.Passes)
      Own.Level = Config.Level;
    Own.Passes = Config.Passes;
  }
  for (auto List : {&Configuration::LlcFlags, &Configuration::Entries,
                    &Configuration::Arguments})
    if (!(Config.*List).empty())
      Own.*List = Config.*List;
  Own.Debugify |= Config.Debugify;
  Own.Timeout = Config.Timeout ? Config.Timeout : Own.Timeout;

  std::vector<Job> All;
  for (const oracles::Target *T :
       TargetNames.empty() ? std::vector{Own.Target} : Targets) {
    Observation Here = Wanted;
    Here.Config.Target = T;
    Here.Config = withCompiler(Here.Config, Own.CC);
    All.push_back({Program, Here.Config,
                   PipelineNames.empty() ? Here.pipelines() : Pipelines});
  }
  return All;
}

} // namespace locfuzz::cli
