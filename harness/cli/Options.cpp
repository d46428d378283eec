#include "harness/cli/Options.h"
#include "harness/check/Again.h"
#include "harness/compile/Compile.h"
#include "harness/compile/External.h"
#include "harness/report/Text.h"
#include "support/Files.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"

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
    Targets("target", CONFIGURING, cl::CommaSeparated, cl::value_desc("list"),
            cl::desc("Of x86_64, aarch64, arm and thumb (default: all)"));
cl::list<std::string> Pipelines(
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
cl::opt<std::string> Compiler("cc", COMPILING, cl::sub(replayAction()),
                              cl::value_desc("path"),
                              cl::desc("Test this clang, not the linked LLVM"));
cl::list<std::string> CFlags("cflags", CONFIGURING, cl::value_desc("flags"),
                             cl::desc("More flags for clang"));
cl::list<std::string>
    LlcFlags("llc-flags", COMPILING, cl::value_desc("flags"),
             cl::desc("For IR: -fast-isel, -global-isel, -global-isel-abort=, "
                      "-mcpu=, -debugger-tune="));
cl::opt<std::string>
    Baseline("baseline-cc", COMPILING, cl::value_desc("path"),
             cl::desc("Report only what this clang gets right"));
cl::list<std::string> Plugins("load-pass-plugin", COMPILING,
                              cl::value_desc("path"),
                              cl::desc("Load an LLVM pass plugin"));
cl::list<std::string> Known("known", COMPILING, cl::sub(acceptAction()),
                            cl::sub(mergeAction()), cl::sub(reportAction()),
                            cl::sub(replayAction()), cl::value_desc("folder"),
                            cl::desc("The known bugs: a folder, 'shipped' "
                                     "(default) or 'none'; may be repeated"));
cl::opt<bool> JSON("json", CONFIGURING, cl::sub(mergeAction()),
                   cl::sub(acceptAction()), cl::sub(replayAction()),
                   cl::desc("Print one JSON document on stdout"));
cl::opt<unsigned>
    Jobs("jobs", CONFIGURING, cl::sub(replayAction()), cl::value_desc("N"),
         cl::desc("Processes to run at once (default: one a core)"));
cl::opt<unsigned> Timeout(
    "timeout", CONFIGURING, cl::value_desc("seconds"),
    cl::desc("Call a compilation a hang after this long (default: 10, and more "
             "for large programs)"));
cl::opt<std::string>
    Oracle("oracle", COMPILING, cl::init("dwarf"), cl::value_desc("dwarf|lldb"),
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

/// Findings are rerun from other folders.
std::string absolute(StringRef Path) {
  SmallString<128> Result(Path);
  (void)sys::fs::make_absolute(Result);
  return Result.str().str();
}

Error readTargets(Request &R) {
  auto Names = map_to_vector(oracles::allTargets(),
                             [](const oracles::Target &T) { return T.Name; });
  for (const std::string &Name : Targets)
    if (Error E = oneOf("--target", Name, Names))
      return E;
  for (const oracles::Target &T : oracles::allTargets())
    if (Targets.empty() || is_contained(Targets, T.Name))
      R.Targets.push_back(&T);

  const StringRef Choices[] = {pipeline::InstrRef, pipeline::DbgValue,
                               pipeline::Default};
  for (const std::string &Name : Pipelines)
    if (Error E = oneOf("--pipeline", Name, Choices))
      return E;
  for (StringRef Name : Choices)
    if (Pipelines.empty() ? Name != pipeline::Default
                          : is_contained(Pipelines, Name))
      R.Pipelines.push_back(Name.str());
  return Error::success();
}

Error readConfiguration(Configuration &Config) {
  if (Level.getNumOccurrences())
    Config.Level = Level;
  if (Error E = oneOf("-O", Config.Level, {"0", "1", "2", "3", "s", "z", "g"}))
    return E;
  Config.CFlags = words(CFlags);
  Config.LlcFlags = words(LlcFlags);
  for (StringRef Flag : Config.LlcFlags)
    if (Error E = oneOf("--llc-flags", Flag.split('=').first,
                        {"-fast-isel", "-global-isel", "-global-isel-abort",
                         "-mcpu", "-debugger-tune"}))
      return E;
  Config.Compiler =
      StringRef(Compiler).contains('/') ? absolute(Compiler) : Compiler;
  for (const std::string &Path : Plugins)
    Config.Plugins.push_back(absolute(Path));
  Config.Debugify = Debugify;
  Config.Entries = Entries;
  Config.Arguments = Arguments;
  Config.Timeout = Timeout;

  for (const std::string &Path : {Config.Compiler, Baseline.getValue()})
    if (Error E =
            Path.empty() ? Error::success() : compilerVersion(Path).takeError())
      return E;
  if (Error E =
          Compiler.empty() ? loadPlugins(Config.Plugins) : Error::success())
    return E;
  if (!Passes.getNumOccurrences())
    return Error::success();
  Config.Passes = Passes;
  if (!Compiler.empty() || !Baseline.empty())
    return createStringError("--passes needs the linked LLVM, and cannot be "
                             "used with --cc or --baseline-cc");
  return checkPipeline(Passes);
}

} // namespace

std::vector<std::string> knownDirectories() {
  std::vector<std::string> All;
  for (const std::string &Name : Known.empty() ? Command{"shipped"} : Known)
    if (Name != "none")
      All.push_back(Name == "shipped" ? dataDirectory() + "/corpus/known"
                                      : Name);
  return All;
}

StringRef outputPath() { return Out; }
StringRef wantedSignature() { return Signature; }

Expected<Request> readRequest() {
  Request R;
  if (Error E = readTargets(R))
    return E;
  if (Error E = readConfiguration(R.Config))
    return E;
  if (Error E = oneOf("--oracle", Oracle, {"dwarf", "lldb"}))
    return E;
  if (Jobs.getNumOccurrences() && (Jobs < 1 || Jobs > 1024))
    return createStringError("--jobs must be from 1 to 1024");
  R.Optimisation = Level.getNumOccurrences() || Passes.getNumOccurrences();
  R.Checks.Baseline = Baseline;
  R.Checks.StepWithLldb = Oracle == "lldb";
  R.Jobs = hardware_concurrency(Jobs).compute_thread_count();
  if (Error E = KnownBugs::read(knownDirectories()).moveInto(R.Known))
    return E;
  return R;
}

std::vector<Job> Request::jobsFor(const Source &Program) const {
  std::vector<Job> All;
  for (const oracles::Target *T : Targets)
    All.emplace_back(Program, Config, Pipelines).Config.Target = T;
  return All;
}

Expected<Outcome> checkFile(const Request &R, StringRef Path, Source &Program) {
  std::optional<Finding> Stored;
  if (sys::fs::exists(Path + "/finding.json"))
    if (Error E = readFinding(Path).moveInto(Stored))
      return E;
  if (Error E = readSource(Stored ? Stored->File : Path).moveInto(Program))
    return E;
  Outcome Result;
  if (Stored)
    Result = checkInChild(jobFor(*Stored, Program), optionsFor(*Stored));
  else
    checkInChildren(R.jobsFor(Program), R.Checks, R.Jobs,
                    [&](size_t, Outcome One) { Result += std::move(One); });
  if (!Result.Errors.empty())
    return createStringError(Result.Errors.front());
  Result.Counts.Programs = 1;
  keepSignature(Result.Findings,
                Stored && Signature.empty() ? Stored->Signature : Signature);
  return Result;
}

Expected<int> printCampaign(const Campaign &State, StringRef Folder,
                            const KnownBugs &Known,
                            std::vector<std::string> Notes) {
  Expected<Outcome> Result = State.summary(Folder);
  if (!Result)
    return Result.takeError();
  Result->Notes = std::move(Notes);
  Known.mark(Result->Findings);
  stable_sort(Result->Findings, [](const Finding &A, const Finding &B) {
    return std::pair(A.Known, A.Count) > std::pair(B.Known, B.Count);
  });
  printOutcome(*Result);
  if (any_of(Result->Findings, [](const Finding &F) { return !F.Known; }))
    return Found;
  return Result->Counts.Binaries ? Clean : NothingJudged;
}

bool wantsJSON() { return JSON; }

void printOutcome(const Outcome &Result) {
  for (const std::string &Problem : Result.Errors)
    WithColor::error(errs(), "locfuzz") << printable(Problem) << '\n';
  for (const std::string &Note : Result.Notes)
    WithColor::note() << printable(Note) << '\n';
  if (JSON) {
    outs() << formatv("{0:2}\n", toJSON(Result));
    return;
  }
  printFindings(outs(), Result.Findings);
  if (Result.Counts.Programs)
    printStats(outs(), Result.Counts);
}

} // namespace locfuzz::cli
