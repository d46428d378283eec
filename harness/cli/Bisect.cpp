// locfuzz bisect
#include "harness/check/Isolate.h"
#include "harness/check/Recheck.h"
#include "harness/cli/Output.h"
#include "harness/cli/Select.h"
#include "harness/compile/Compiler.h"
#include "harness/corpus/Trust.h"
#include "harness/finding/Text.h"
#include "support/Text.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(bisectAction())
cl::opt<std::string> File(cl::Positional, HERE,
                          cl::desc("FILE.c or reproducer folder"));
cl::list<std::string>
    Compilers("cc", HERE, cl::value_desc("path"),
              cl::desc("A clang to try; give each, the oldest first"));

enum class Presence { Affected, Unaffected, Unknown };
LOCFUZZ_NAMES(Presence, "affected", "clean", "could-not-tell")

/// Each compiler's outcome for the program, once for each configuration.
class Versions {
public:
  Versions(const Source &Program, unsigned Jobs)
      : Program(Program), Jobs(Jobs) {}

  const std::vector<Outcome> &in(const Configuration &Config,
                                 Oracle Needed = Oracle::Values) {
    OracleSet Oracles = usualOracles();
    Oracles.erase(Oracle::Determinism);
    Oracles.insert(Needed);
    auto [It, New] = Outcomes.try_emplace({Config.options(), Oracles});
    if (!New)
      return It->second;
    std::vector<Job> Work;
    for (const std::string &Path : Compilers) {
      Observation Like{.By = Needed, .Config = withCompiler(Config, Path)};
      Work.push_back({Program, Like.Config, Like.pipelines()});
    }
    checkInChildren(Work, {Oracles}, Jobs, [&](size_t I, Outcome One) {
      if (!One.Counts.judged() || One.Counts.unjudged()) {
        AllJudged = false;
        if (!One.reasons().empty())
          printNote(Compilers[I] + ": " + One.reasons());
      }
      It->second.push_back(std::move(One));
    });
    return It->second;
  }

  SmallVector<Presence> verdictsOn(const Finding &F) {
    return map_to_vector(in(F.Seen.Config, F.Seen.By),
                         [&](const Outcome &Each) {
                           if (any_of(Each.Findings, [&](const Finding &Other) {
                                 return isSameFinding(F, Other);
                               }))
                             return Presence::Affected;
                           return AbsenceCounts && Each.Counts.wouldShow(F.Seen)
                                      ? Presence::Unaffected
                                      : Presence::Unknown;
                         });
  }

  bool AllJudged = true;
  /// The program is known to show the bug on a compiler that has it.
  bool AbsenceCounts = true;

private:
  const Source &Program;
  unsigned Jobs;
  std::map<std::pair<Command, OracleSet>, std::vector<Outcome>> Outcomes;
};

/// "clang-13 to clang-16, clang-22"
std::string rangeOf(ArrayRef<Presence> Verdicts) {
  std::vector<std::string> Runs;
  for (size_t First = 0, End; First < Verdicts.size(); First = End + 1) {
    for (End = First;
         End < Verdicts.size() && Verdicts[End] == Presence::Affected;)
      ++End;
    if (End > First)
      Runs.push_back(Compilers[First] +
                     (End > First + 1 ? " to " + Compilers[End - 1] : ""));
  }
  return Runs.empty() ? "none" : join(Runs, ", ");
}

/// The findings to follow, each with the configuration that it was asked in.
Expected<std::vector<Finding>> findWanted(const Request &R, Source &Program,
                                          Versions &Tried) {
  std::vector<Finding> All;
  if (isReproducer(File)) {
    Expected<Reproducer> Stored = Reproducer::read(File);
    if (!Stored)
      return Stored.takeError();
    // The C of a generated program has the same lines and variables as its IR.
    Observation &Seen = Stored->Bug.Seen;
    if (!StringRef(Stored->Bug.signature()).contains(wantedSignature()))
      return createStringError(
          File + " has another signature: " + Stored->Bug.signature());
    bool ShownByC = Seen.File.ends_with(".c") && !Seen.Config.Passes &&
                    Seen.Config.LlcFlags.empty();
    Seen.File = Stored->pathOf("repro.c");
    Seen.Config.CC.clear();
    Seen.Config.Passes.reset();
    Seen.Config.LlcFlags.clear();
    if (Error E = admit(*Stored, R.Config).moveInto(Program))
      return E;
    if (!ShownByC &&
        none_of(
            checkInChild(jobFor(Seen, Program), optionsFor(Seen, {})).Findings,
            [&](const Finding &F) { return isSameFinding(Stored->Bug, F); })) {
      printNote("the linked LLVM shows this finding only in the folder's IR, "
                "so a compiler that does not show it in repro.c may still have "
                "the bug");
      Tried.AbsenceCounts = false;
    }
    for (const Job &Each : R.jobsFor(Program, Seen))
      All.emplace_back(Stored->Bug).Seen.Config =
          Each.Config.with(Each.Pipelines[0]);
    return All;
  }
  if (Error E = readSource(File).moveInto(Program))
    return E;
  if (!Program.isC())
    return createStringError(File + ": other compilers take only C");
  if (!wantedSignature().empty()) {
    Expected<Outcome> Linked = checkFileOrFolder(R, File, Program);
    if (!Linked)
      return Linked.takeError();
    if (Linked->Findings.empty())
      return createStringError(
          File + " has no finding with that signature on the linked LLVM");
    return std::vector{
        *bestWith(Linked->Findings, Linked->Findings[0].signature())};
  }
  for (Job &Each : R.jobsFor(Program)) {
    Each.Config.Locations =
        R.Pipelines.size() == 1 ? R.Pipelines[0] : Pipeline::Default;
    for (const Outcome &Result : reverse(Tried.in(Each.Config))) {
      if (!Result.Errors.empty() && &Result == &Tried.in(Each.Config).back())
        return createStringError(Result.Errors[0]);
      for (Finding F : Result.Findings)
        if (none_of(All, [&](const Finding &Old) {
              return isSameFinding(Old, F);
            })) {
          F.Seen.Config = Each.Config;
          All.push_back(F);
        }
    }
  }
  return All;
}

Expected<int> run() {
  if (File.empty() || Compilers.empty())
    return createStringError("bisect needs a file and some --cc CLANG");
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();
  std::vector<std::string> Names;
  for (const std::string &Path : Compilers) {
    if (Error E = readCompiler("cc", Path).takeError())
      return E;
    if (Error E =
            Compiler::named(Path).version().moveInto(Names.emplace_back()))
      return E;
  }
  Source Program;
  Versions Tried(Program, R->Jobs);
  Expected<std::vector<Finding>> Wanted = findWanted(*R, Program, Tried);
  if (!Wanted)
    return Wanted.takeError();

  json::Array Findings;
  std::string Text = !Wanted->empty() ? ""
                     : Tried.AllJudged
                         ? "no compiler has a finding\n"
                         : "no finding, but not every compiler was judged\n";
  bool Any = false, Doubt = Wanted->empty() && !Tried.AllJudged;
  for (const Finding &F : *Wanted) {
    SmallVector<Presence> Verdicts = Tried.verdictsOn(F);
    Any |= is_contained(Verdicts, Presence::Affected);
    Doubt |= is_contained(Verdicts, Presence::Unknown);
    Text += nameOf(F.Seen.Kind).str() + ": " + summarise(F.Seen) + ", on " +
            F.Seen.Config.describe() + "\n";
    json::Array Rows;
    for (auto [Path, Name, Verdict] : zip(Compilers, Names, Verdicts)) {
      Rows.push_back(json::Object{
          {"cc", Path}, {"version", Name}, {"result", nameOf(Verdict)}});
      Text += formatv("  {0,-15}{1}: {2}\n", nameOf(Verdict), Path, Name);
    }
    Text += "  range: " + rangeOf(Verdicts) + "\n";
    json::Object Each = *toJSON(Listing{F}).getAsObject();
    Each["compilers"] = std::move(Rows);
    Each["range"] = rangeOf(Verdicts);
    Findings.push_back(std::move(Each));
  }
  if (wantsJSON())
    outs() << printJSON(json::Object{{"format", FormatVersion},
                                     {"findings", std::move(Findings)}});
  else
    outs() << printable(Text);
  return Any ? Found : Doubt ? CouldNotTell : Clean;
}

Implement Bisect(bisectAction(), run);

} // namespace
} // namespace locfuzz::cli
