#include "harness/report/Page.h"
#include "harness/report/Text.h"
#include "oracles/emulate/Support.h"
#include "support/Files.h"
#include <set>

namespace locfuzz {

/// \p F with the files of its folder.
static json::Object bugOf(const Finding &F, StringRef State) {
  auto Text = [&](StringRef Name) {
    return StringRef(
               expectedToOptional(readFile(F.Reproducer + Name)).value_or(""))
        .take_front(60'000)
        .str();
  };
  json::Object Bug = *toJSON(F).getAsObject();
  Bug["state"] = State;
  Bug["summary"] = summarise(F);
  Bug["when"] = F.Variable.empty() ? "" : whenOf(F);
  Bug["config"] = F.Config.describe();
  std::string Source = Text("/repro.c");
  Bug["source"] = Source;
  Bug["ir"] = Source.empty() ? Text("/repro.ll") : "";
  Bug["diff"] = Text("/pass.diff");
  Bug["evidence"] =
      expectedToOptional(readJSON(F.Reproducer + "/evidence.json"))
          .value_or(nullptr);
  return Bug;
}

static json::Array bugsOf(const Overview &Of) {
  StringMap<const Replayed *> Changed;
  if (Of.Corpus)
    for (const Replayed &Each : Of.Corpus->Entries)
      if (Each.Result != result::StillFails &&
          Each.Result != result::CouldNotRun)
        Changed[Each.Signature] = &Each;

  json::Array Bugs;
  for (const Finding &F : Of.Result.Findings) {
    // A known bug is not reduced again, and its entry is the better example.
    Finding Shown = F.Known ? Of.Known.Entries.at(F.Signature) : F;
    Shown.Count = F.Count;
    json::Object Bug = bugOf(Shown, F.Known ? "known" : "new");
    std::set<std::string> Configurations{F.Config.name()};
    for (const Part &Each : make_second_range(Of.State.Parts))
      if (auto It = Each.Signatures.find(F.Signature);
          It != Each.Signatures.end())
        for (const std::string &Name : make_first_range(It->second.ByConfig))
          Configurations.insert(Name);
    Bug["configs"] = json::Array(Configurations);
    Bugs.push_back(std::move(Bug));
    // What the campaign still finds is not fixed, whatever one program says.
    if (const Replayed *Entry = Changed.lookup(F.Signature);
        Entry && Entry->Result == result::Fixed)
      Changed.erase(F.Signature);
  }
  if (Of.Corpus)
    for (const Replayed &Each : Of.Corpus->Entries)
      if (auto F = Changed.contains(Each.Signature)
                       ? expectedToOptional(readFinding(Each.Folder))
                       : std::nullopt) {
        json::Object Bug =
            bugOf(*F, F->Status == "fixed" && Each.Result == result::Fixed
                          ? "fixed earlier"
                          : Each.Result);
        Bug["configs"] = json::Array{F->Config.name()};
        Bug["now"] = Each.Detail;
        Bugs.push_back(std::move(Bug));
      }
  return Bugs;
}

Expected<std::string> htmlPage(const Overview &Of) {
  json::Value Data = json::Object{{"campaign", Of.State},
                                  {"missing", Of.State.missingShards()},
                                  {"stats", Of.Result.Counts},
                                  {"bugs", bugsOf(Of)},
                                  {"replay", Of.Corpus}};
  std::string Page;
  for (StringRef Name : {"head.html", "style.css", "body.html", "", "charts.js",
                         "bugs.js", "main.js"}) {
    if (Name.empty()) {
      // No text of the user's can end the script.
      Page += "<script type=\"application/json\" id=\"data\">" +
              join(split(formatv("{0}", Data).str(), '<'), "\\u003c") +
              "</script>\n";
      continue;
    }
    Expected<std::string> Text = readFile(dataDirectory() + "/page/" + Name);
    if (!Text)
      return Text;
    Page += Name.ends_with(".css")  ? "<style>\n" + *Text + "</style>\n"
            : Name.ends_with(".js") ? "<script>\n" + *Text + "</script>\n"
                                    : *Text;
  }
  return Page;
}

std::string markdownSummary(const Overview &Of) {
  const Stats &Counts = Of.Result.Counts;
  size_t Known =
      count_if(Of.Result.Findings, [](const Finding &F) { return F.Known; });
  std::string Text =
      formatv("# locfuzz: {0} new, {1} known\n\n{2} programs and {3} binaries "
              "on {4}.\n\n",
              Of.Result.Findings.size() - Known, Known, Counts.Programs,
              Counts.Binaries, markdownText(Of.State.Compiler));
  if (std::vector<std::string> Missing = Of.State.missingShards();
      !Missing.empty())
    Text += "Missing shards: " + join(Missing, ", ") + ".\n\n";
  for (const auto &[Reason, Count] : Counts.Inconclusive)
    Text +=
        formatv("Could not tell, {0}: {1}.\n\n", markdownText(Reason), Count);
  for (const Finding &F : Of.Result.Findings)
    if (!F.Known)
      Text += "## New: " + markdownText(F.Signature) + "\n\n" +
              fenced(summarise(F) + "\n" + shellLine(F.command()));
  if (!Of.Corpus)
    return Text;
  Text +=
      formatv("## Corpus\n\n{0} of {1} entries still fail.\n\n",
              Of.Corpus->count(result::StillFails), Of.Corpus->Entries.size());
  for (const Replayed &Each : Of.Corpus->Entries)
    if (Each.Result != result::StillFails)
      Text += "- " + Each.Result + ": " + markdownText(Each.Signature) + "\n";
  return Text;
}

} // namespace locfuzz
