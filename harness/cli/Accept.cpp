// locfuzz accept
#include "harness/cli/Options.h"
#include "harness/report/Text.h"
#include "harness/reproduce/Reproducer.h"
#include "harness/triage/Signature.h"
#include "support/Files.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(acceptAction())
cl::list<std::string> Paths(cl::Positional, HERE,
                            cl::desc("FOLDER... (reproducers, or campaigns)"));
cl::opt<std::string> Cause("cause", HERE, cl::value_desc("text"),
                           cl::desc("A sentence on the cause"));
cl::opt<std::string> Upstream("upstream", HERE, cl::value_desc("text"),
                              cl::desc("The report in LLVM's tracker"));
cl::opt<std::string> Versions("versions", HERE, cl::value_desc("text"),
                              cl::desc("The affected versions"));
cl::opt<std::string> Origin("origin", HERE, cl::value_desc("text"),
                            cl::desc("Where the program came from"));
cl::opt<std::string> State("status", HERE,
                           cl::value_desc("open|limitation|fixed"),
                           cl::desc("A fixed bug is news if it comes back"));

/// An entry that is there keeps its reproducer, and takes only the options.
Expected<Finding> accept(const Finding &Given, const std::string &Directory,
                         std::map<std::string, Finding> &Entries) {
  auto [It, New] = Entries.try_emplace(Given.Signature, Given);
  Finding &F = It->second;
  if (!New && F.Status == "fixed" && Given.Status != "fixed" &&
      Given.Reproducer != F.Reproducer)
    F.Status.clear();
  for (auto [Option, Field] : {std::pair(&Cause, &F.Cause),
                               {&Upstream, &F.Upstream},
                               {&Versions, &F.Versions},
                               {&Origin, &F.Origin},
                               {&State, &F.Status}})
    if (Option->getNumOccurrences())
      *Field = *Option;
  if (F.Status == "open")
    F.Status.clear();
  // From now on it is today's compiler that must not have it.
  if (F.Status == "fixed")
    F.Config.Compiler.clear();
  if (!New) {
    if (Error E = writeFinding(F.Reproducer, F))
      return E;
    return F;
  }
  std::string Folder = Directory + "/" + slugOf(F.Signature);
  if (sys::fs::exists(Folder))
    return createFileError(Folder, createStringError("is in the way"));
  if (Error E = replaceFolder(Folder, [&](StringRef Draft) {
        Error Failure = copyReproducer(Given.Reproducer, Draft);
        return Failure ? std::move(Failure) : writeFinding(Draft, F);
      }))
    return E;
  if (Error E = readFinding(Folder).moveInto(F))
    return E;
  return F;
}

Expected<int> run() {
  if (Paths.empty() || knownDirectories().empty())
    return createStringError(
        "accept needs a reproducer folder, and known bugs to add it to");
  if (!is_contained({"", "open", "limitation", "fixed"}, State.getValue()))
    return createStringError("--status: '" + State +
                             "' is not one of open, limitation, fixed");
  Expected<std::vector<Finding>> Given = findingsIn(Paths);
  if (!Given)
    return Given.takeError();
  if (Given->empty())
    return createStringError(
        join(Paths, ", ") +
        ": no reproducer folder, with its finding.json, is there");
  for (const Finding &F : *Given)
    if (Error E = readSource(F.File).takeError())
      return E;

  std::string Directory = knownDirectories().front();
  if (sys::fs::is_directory(Directory + "/known"))
    Directory += "/known";
  if (Error E = makeDirectory(Directory))
    return E;
  Expected<std::vector<Finding>> Old = findingsIn(Directory);
  if (!Old)
    return Old.takeError();
  std::map<std::string, Finding> Entries;
  for (const Finding &F : *Old)
    Entries.try_emplace(F.Signature, F);

  Outcome Result;
  for (const Finding &Each : *Given) {
    bool New = !Entries.contains(Each.Signature);
    Finding &F = Result.Findings.emplace_back();
    if (Error E = accept(Each, Directory, Entries).moveInto(F))
      return E;
    F.Known = F.Status != "fixed";
    if (!wantsJSON())
      outs() << printable((New ? "added: " : "already known: ") + F.Signature +
                          "\n  " + F.Reproducer)
             << '\n';
  }
  if (wantsJSON())
    printOutcome(Result);
  return Clean;
}

Implement Accept(acceptAction(), run);

} // namespace
} // namespace locfuzz::cli
