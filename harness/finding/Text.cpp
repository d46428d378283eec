#include "harness/finding/Text.h"
#include "support/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

namespace locfuzz {

std::string summarise(const Observation &Seen) {
  if (!Seen.isAboutValue())
    return Seen.Message +
           (Seen.Function.empty() ? "" : " (in " + Seen.Function + ")");
  return formatv("'{0}' in {1} shows {2} but is {3}{4}", Seen.Variable,
                 Seen.Function, Seen.Shown, Seen.Expected,
                 Seen.Timing == ValueTiming::NeverHeld
                     ? ""
                     : " (" + nameOf(Seen.Timing).str() + ")");
}

std::string whenOf(const Observation &Seen) {
  if (!Seen.isAboutValue())
    return "";
  std::string Place = formatv("{0}+{1:x}", Seen.Stop.Symbol, Seen.Stop.Offset);
  if (Seen.Call)
    return formatv("opaque call {0}, {1}(), at {2}", Seen.Call, Seen.Callee,
                   Place);
  return Seen.Stop.AtCall
             ? formatv("a call of {0}() at {1}", Seen.Callee, Place).str()
             : "between calls, at " + Place;
}

std::string summarise(const LldbAnswer &Answer) {
  return nameOf(Answer.Verdict).str() +
         (Answer.Shown.empty() ? "" : ", shows " + Answer.Shown);
}

static void printGroup(raw_ostream &OS, ArrayRef<const Listing *> Group) {
  const Listing &Item = *Group.front();
  const auto &[Seen, Cause, Lldb] = Item.What;
  // A campaign meets dozens of known bugs, which must not bury the new ones.
  if (Item.Known && Item.Count) {
    OS << formatv("known, in {0} {1}: {2}\n  {3}: {4}\n", Item.Count,
                  Item.Count == 1 ? "program" : "programs",
                  printable(Cause.Signature), Seen.Config.name(),
                  printable(summarise(Seen)));
    return;
  }
  WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(Seen.SourceFile.empty() ? Seen.File : Seen.SourceFile)
      << (Seen.Line ? ":" + std::to_string(Seen.Line) : "") << ": ";
  WithColor(OS, Item.Known ? HighlightColor::Warning : HighlightColor::Error)
      << nameOf(Seen.Kind) << ": ";
  WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(summarise(Seen));
  OS << '\n';
  if (!Seen.SourceLine.empty())
    OS << formatv("{0,5} | {1}\n", Seen.Line, printable(Seen.SourceLine));
  auto Row = [&](StringRef Label, const std::string &Text) {
    for (StringRef Line : split(Text, '\n'))
      if (!Line.empty())
        OS << formatv("  {0,-11}{1}\n", std::exchange(Label, ""),
                      printable(Line));
  };

  std::string Configurations = Seen.Config.describe();
  for (const Listing *Other : Group.drop_front())
    Configurations +=
        (Other == Group[1] ? "; also " : ", ") + Other->What.Seen.Config.name();
  Row("config:", Configurations);
  Row("when:", whenOf(Seen));
  Row("location:", Seen.Location);
  Row("detail:", Seen.Detail);
  Row("pass:", Cause.Pass);
  Row("signature:", Cause.Signature + (Item.Known ? " [known]" : " [new]"));
  Row("cause:", Item.Notes.Cause);
  Row("upstream:", Item.Notes.Upstream);
  Row("lldb:", summarise(Lldb));
  Row("baseline:", Item.Uncompared ? "could not tell" : "");
  Row("reproduce:", shellLine(Seen.command()));
  Row("folder:", Item.Folder);
  Row("programs:", Item.Count ? std::to_string(Item.Count) : "");
  OS << '\n';
}

void printFindings(raw_ostream &OS, ArrayRef<Listing> Findings) {
  MapVector<std::string, SmallVector<const Listing *>, StringMap<unsigned>>
      Groups;
  for (const Listing &Item : Findings) {
    const auto &[Seen, Cause, Lldb] = Item.What;
    Groups[join_items('\n', Seen.File, Cause.Signature, summarise(Seen),
                      nameOf(Lldb.Verdict), utostr(Seen.Call),
                      utostr(Item.Uncompared))]
        .push_back(&Item);
  }
  for (const auto &[Key, Group] : Groups)
    printGroup(OS, Group);
}

void printStats(raw_ostream &OS, const Stats &Counts) {
  OS << formatv(
      "judged {0} {1} of {2} {3}: {4} values compared, {5} unavailable\n",
      Counts.Binaries, Counts.Binaries == 1 ? "binary" : "binaries",
      Counts.Programs, Counts.Programs == 1 ? "program" : "programs",
      Counts.ValuesCompared, Counts.Unavailable);
  auto List = [&](StringRef Label, const Counters &Table, auto Print) {
    std::vector<std::string> Items;
    for (const auto &[Key, Count] : Table)
      if (Count)
        Items.push_back(printable(Key) + " " + Print(Key, Count));
    if (!Items.empty())
      OS << Label << join(Items, ", ") << '\n';
  };
  auto Plain = [](const std::string &, uint64_t N) {
    return std::to_string(N);
  };
  List("shown at calls: ", Counts.AssignedAtCalls,
       [&](const std::string &Config, uint64_t Assigned) {
         auto Shown = Counts.ShownAtCalls.find(Config);
         return std::to_string(
                    100 *
                    (Shown == Counts.ShownAtCalls.end() ? 0 : Shown->second) /
                    Assigned) +
                "%";
       });
  List("could not tell: ", Counts.Inconclusive, Plain);
  List("skipped: ", Counts.Skipped, Plain);
}

} // namespace locfuzz
