#include "harness/report/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

namespace locfuzz {

std::string printable(StringRef Text) {
  std::string Result;
  for (unsigned char C : Text)
    if ((C < ' ' && C != '\t' && C != '\n') || C == 0x7f)
      Result += "\\x" + utohexstr(C, /*LowerCase=*/true, 2);
    else
      Result += C;
  return Result;
}

std::string markdownText(StringRef Text) {
  std::string Result;
  for (char C : printable(Text))
    Result += C == '\n'                              ? " "
              : StringRef("\\`*[]<>|&~").contains(C) ? std::string{'\\', C}
                                                     : std::string{C};
  return Result;
}

std::string fenced(StringRef Text, StringRef Language) {
  std::string Fence = "```";
  while (Text.contains(Fence))
    Fence += '`';
  return (Fence + Language + "\n" + printable(Text.rtrim()) + "\n" + Fence +
          "\n\n")
      .str();
}

std::string summarise(const Finding &F) {
  if (F.Variable.empty())
    return F.Message + (F.Function.empty() ? "" : " (in " + F.Function + ")");
  return formatv("'{0}' in {1} shows {2} but is {3}{4}", F.Variable, F.Function,
                 F.Shown, F.Expected,
                 F.Timing == "never held" ? "" : " (" + F.Timing + ")");
}

std::string whenOf(const Finding &F) {
  std::string Place = formatv("{0}+{1:x}", F.Stop.Symbol, F.Stop.Offset);
  if (F.Call)
    return formatv("opaque call {0}, {1}(), at {2}", F.Call, F.Callee, Place);
  return F.Stop.AtCall
             ? formatv("a call of {0}() at {1}", F.Callee, Place).str()
             : "between calls, at " + Place;
}

static void printGroup(raw_ostream &OS, ArrayRef<const Finding *> Group) {
  const Finding &F = *Group.front();
  // A campaign meets dozens of known bugs, which must not bury the new ones.
  if (F.Known && F.Count) {
    OS << formatv("known, in {0} {1}: {2}\n  {3}: {4}\n", F.Count,
                  F.Count == 1 ? "program" : "programs", printable(F.Signature),
                  F.Config.name(), printable(summarise(F)));
    return;
  }
  WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(F.SourceFile.empty() ? F.File : F.SourceFile)
      << (F.Line ? ":" + std::to_string(F.Line) : "") << ": ";
  WithColor(OS, F.Known ? HighlightColor::Warning : HighlightColor::Error)
      << F.Kind << ": ";
  WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << printable(summarise(F));
  OS << '\n';
  if (!F.SourceLine.empty())
    OS << formatv("{0,5} | {1}\n", F.Line, printable(F.SourceLine));
  auto Row = [&](StringRef Label, const std::string &Text) {
    for (StringRef Line : split(Text, '\n'))
      if (!Line.empty())
        OS << formatv("  {0,-11}{1}\n", std::exchange(Label, ""),
                      printable(Line));
  };

  std::string Configurations = F.Config.describe();
  for (const Finding *Other : Group.drop_front())
    Configurations +=
        (Other == Group[1] ? "; also " : ", ") + Other->Config.name();
  Row("config:", Configurations);
  if (!F.Stop.Symbol.empty())
    Row("when:", whenOf(F));
  Row("location:", F.Location);
  Row("detail:", F.Detail);
  Row("pass:", F.Pass);
  Row("signature:", F.Signature + (F.Known ? " [known]" : " [new]"));
  Row("cause:", F.Cause);
  Row("upstream:", F.Upstream);
  Row("lldb:", F.Lldb + (F.LldbShown.empty() ? "" : ", shows " + F.LldbShown));
  Row("reproduce:", shellLine(F.command()));
  Row("folder:", F.Reproducer);
  Row("programs:", F.Count ? std::to_string(F.Count) : "");
  OS << '\n';
}

void printFindings(raw_ostream &OS, ArrayRef<Finding> Findings) {
  MapVector<std::string, SmallVector<const Finding *>, StringMap<unsigned>>
      Groups;
  for (const Finding &F : Findings)
    Groups[join_items('\n', F.File, F.Kind, F.Signature, summarise(F), F.Lldb,
                      std::to_string(F.Call))]
        .push_back(&F);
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
        Items.push_back(Key + " " + Print(Key, Count));
    if (!Items.empty())
      OS << Label << join(Items, ", ") << '\n';
  };
  auto Plain = [](const std::string &, uint64_t N) {
    return std::to_string(N);
  };
  List("shown at calls: ", Counts.AssignedAtCalls,
       [&](const std::string &Config, uint64_t Assigned) {
         return std::to_string(100 * Counts.ShownAtCalls.at(Config) /
                               Assigned) +
                "%";
       });
  List("could not tell: ", Counts.Inconclusive, Plain);
  List("skipped: ", Counts.Skipped, Plain);
}

} // namespace locfuzz
