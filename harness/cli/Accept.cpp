// locfuzz accept
#include "harness/corpus/Accept.h"
#include "harness/cli/Output.h"
#include "harness/compile/Source.h"
#include "support/Text.h"
#include "llvm/Support/FileSystem.h"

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

Expected<Annotations> readAnnotations() {
  Annotations Said;
  for (auto [Option, Field] : {std::pair(&Cause, &Said.Cause),
                               {&Upstream, &Said.Upstream},
                               {&Versions, &Said.Versions},
                               {&Origin, &Said.Origin}})
    if (Option->getNumOccurrences())
      *Field = *Option;
  if (State.getNumOccurrences())
    if (Error E =
            readChoice<BugStatus>("--status", State).moveInto(Said.Status))
      return E;
  return Said;
}

Expected<Acceptor> openAcceptor() {
  if (namesKnownFolders())
    return Acceptor::open(knownFolders().front(), {});
  if (usersBugsFolder().empty())
    return createStringError(
        "there is no home folder; say with --known where the bugs go");
  Expected<KnownBugs> Shipped = KnownBugs::read(shippedBugsFolder());
  if (!Shipped)
    return Shipped.takeError();
  return Acceptor::open(usersBugsFolder(), std::move(*Shipped));
}

Expected<int> run() {
  if (Paths.empty() || knownFolders().empty())
    return createStringError(
        "accept needs a reproducer folder, and known bugs to add it to");
  Expected<Annotations> Said = readAnnotations();
  if (!Said)
    return Said.takeError();
  Expected<std::vector<Reproducer>> Given = readReproducers(Paths);
  if (!Given)
    return Given.takeError();
  if (Given->empty())
    return createStringError(
        join(Paths, ", ") +
        ": no reproducer folder, with its finding.json, is there");
  for (const Reproducer &Each : *Given) {
    if (Error E = refuseLinksIn(Each.Folder))
      return E;
    if (Error E = readSource(Each.Bug.Seen.File).takeError())
      return E;
  }
  Expected<Acceptor> Known = openAcceptor();
  if (!Known)
    return Known.takeError();

  // What is said of a whole campaign must not erase what is known of one bug,
  // and one cause is not that of several.
  bool Overwrite =
      none_of(Paths,
              [](const std::string &Path) {
                return sys::fs::is_directory(Path) && !isReproducer(Path);
              }) &&
      (Given->size() == 1 || (!Said->Cause && !Said->Upstream));
  std::vector<Listing> Entries;
  for (const Reproducer &Each : *Given) {
    Expected<Accepted> Done = Known->accept(Each, *Said, Overwrite);
    if (!Done)
      return Done.takeError();
    Entries.push_back(Done->Entry.listing());
    Entries.back().Known = !Done->Entry.Notes.isFixed();
    StringRef Change = Done->Change == Accepted::Added ? "added: "
                       : Done->Change == Accepted::Replaced
                           ? "already known, now with a smaller reproducer: "
                           : "already known: ";
    if (!wantsJSON())
      outs() << Change
             << printable(Each.Bug.signature() + "\n  " + Done->Entry.Folder)
             << '\n';
  }
  printOutcome({.Notes = Known->Remarks},
               wantsJSON() ? Entries : std::vector<Listing>());
  return Clean;
}

Implement Accept(acceptAction(), run);

} // namespace
} // namespace locfuzz::cli
