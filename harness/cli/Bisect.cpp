// locfuzz bisect
#include "harness/check/Again.h"
#include "harness/cli/Options.h"
#include "harness/compile/External.h"
#include "harness/report/Text.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(bisectAction())
cl::opt<std::string> File(cl::Positional, HERE,
                          cl::desc("FILE.c or reproducer folder"));
cl::list<std::string>
    Compilers("cc", HERE, cl::value_desc("path"),
              cl::desc("A clang to try; give each, the oldest first"));

constexpr StringLiteral Affected = "affected", Unaffected = "clean",
                        Unknown = "could-not-tell";

/// Each compiler's outcome for the program, once for each configuration.
class Versions {
public:
  Versions(const Source &Program, unsigned Jobs)
      : Program(Program), Jobs(Jobs) {}

  const std::vector<Outcome> &in(const Configuration &Config) {
    auto [It, New] = Outcomes.try_emplace(shellLine(Config.options()));
    std::vector<Job> Work;
    for (const std::string &Compiler : New ? Compilers : Command()) {
      Configuration Own = withCompiler(Config, Compiler);
      Work.push_back({Program, Own, {Own.Pipeline}});
    }
    checkInChildren(Work, {.Determinism = false, .Blame = false}, Jobs,
                    [&](size_t, Outcome One) {
                      JudgedAny |= One.Counts.Binaries > 0;
                      It->second.push_back(std::move(One));
                    });
    return It->second;
  }

  SmallVector<StringRef> verdictsOn(const Finding &F) {
    return map_to_vector(in(F.Config), [&](const Outcome &Each) -> StringRef {
      if (any_of(Each.Findings,
                 [&](const Finding &G) { return isSameFinding(F, G); }))
        return Affected;
      return Each.Counts.Binaries &&
                     none_of(Each.Findings,
                             [](const Finding &G) {
                               return G.Kind == kind::Miscompile;
                             })
                 ? Unaffected
                 : Unknown;
    });
  }

  bool JudgedAny = false;

private:
  const Source &Program;
  unsigned Jobs;
  std::map<std::string, std::vector<Outcome>> Outcomes;
};

/// "clang-13 to clang-16, clang-22"
std::string rangeOf(ArrayRef<StringRef> Verdicts) {
  std::vector<std::string> Runs;
  for (size_t First = 0, End; First < Verdicts.size(); First = End + 1) {
    for (End = First; End < Verdicts.size() && Verdicts[End] == Affected;)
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
  if (sys::fs::exists(File + "/finding.json")) {
    if (Error E = joinErrors(readFinding(File).moveInto(All.emplace_back()),
                             readSource(File + "/repro.c").moveInto(Program)))
      return E;
    // The C of a generated program has the same lines and variables as its IR.
    All[0].Config.Passes.reset();
    return All;
  }
  if (Error E = readSource(File).moveInto(Program))
    return E;
  if (Program.Is != Source::C)
    return createStringError(File + ": other compilers take only C");
  if (!wantedSignature().empty()) {
    Expected<Outcome> Linked = checkFile(R, File, Program);
    if (!Linked)
      return Linked.takeError();
    if (Linked->Findings.empty())
      return createStringError(
          File + " has no finding with that signature on the linked LLVM");
    return std::vector{
        *bestWith(Linked->Findings, Linked->Findings[0].Signature)};
  }
  for (Job &Each : R.jobsFor(Program)) {
    Each.Config.Pipeline =
        R.Pipelines.size() == 1 ? R.Pipelines[0] : pipeline::Default.str();
    for (const Outcome &Result : reverse(Tried.in(Each.Config))) {
      if (!Result.Errors.empty() && &Result == &Tried.in(Each.Config).back())
        return createStringError(Result.Errors[0]);
      for (Finding F : Result.Findings)
        if (none_of(All, [&](const Finding &Old) {
              return isSameFinding(Old, F);
            })) {
          F.Config = Each.Config;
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
  for (const std::string &Compiler : Compilers)
    if (Error E = compilerVersion(Compiler).moveInto(Names.emplace_back()))
      return E;
  Source Program;
  Versions Tried(Program, R->Jobs);
  Expected<std::vector<Finding>> Wanted = findWanted(*R, Program, Tried);
  if (!Wanted)
    return Wanted.takeError();

  json::Array Findings;
  std::string Text = Wanted->empty() ? "no compiler has a finding\n" : "";
  bool Any = false;
  for (const Finding &F : *Wanted) {
    SmallVector<StringRef> Verdicts = Tried.verdictsOn(F);
    Any |= is_contained(Verdicts, Affected);
    Text += F.Kind + ": " + summarise(F) + ", on " + F.Config.describe() + "\n";
    json::Array Rows;
    for (auto [Compiler, Name, Verdict] : zip(Compilers, Names, Verdicts)) {
      Rows.push_back(json::Object{
          {"cc", Compiler}, {"version", Name}, {"result", Verdict}});
      Text += formatv("  {0,-15}{1}: {2}\n", Verdict, Compiler, Name);
    }
    Text += "  range: " + rangeOf(Verdicts) + "\n";
    json::Object Each = *toJSON(F).getAsObject();
    Each["compilers"] = std::move(Rows);
    Each["range"] = rangeOf(Verdicts);
    Findings.push_back(std::move(Each));
  }
  if (wantsJSON())
    outs() << formatv("{0:2}\n", json::Value(json::Object{
                                     {"format", FormatVersion},
                                     {"findings", std::move(Findings)}}));
  else
    outs() << printable(Text);
  return Any ? Found : Tried.JudgedAny ? Clean : NothingJudged;
}

Implement Bisect(bisectAction(), run);

} // namespace
} // namespace locfuzz::cli
