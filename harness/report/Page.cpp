#include "harness/report/Page.h"
#include "harness/finding/Text.h"
#include "support/Text.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

namespace locfuzz {

/// A row of the page: \p Item with the files of its folder.
static Expected<json::Object> rowOf(const Listing &Item,
                                    const std::string &State) {
  const Observation &Seen = Item.What.Seen;
  json::Object Row = *toJSON(Item).getAsObject();
  Row["state"] = State;
  Row["summary"] = summarise(Seen);
  Row["when"] = whenOf(Seen);
  Row["config"] = Seen.Config.describe();
  Row["configs"] = json::Array{Seen.Config.name()};
  for (auto [Key, Name] :
       {std::pair<StringLiteral, StringLiteral>("source", "repro.c"),
        {"ir", "repro.ll"},
        {"diff", "pass.diff"}}) {
    if (Key == "ir" && Row.getString("source") != "")
      continue;
    Expected<std::string> Text = readIfPresent(Item.Folder + "/" + Name);
    if (!Text)
      return Text.takeError();
    Row[Key] = Text->substr(0, 60'000);
  }
  std::string Evidence = Item.Folder + "/evidence.json";
  if (Error E = refuseLink(Evidence))
    return E;
  if (sys::fs::exists(Evidence))
    if (Error E = readJSON(Evidence).moveInto(Row["evidence"]))
      return E;
  return Row;
}

static Expected<json::Object> rowOfCampaign(const Overview &Night,
                                            const Listing &Item) {
  const std::string &Signature = Item.What.signature();
  // A known bug is not reduced again, and its entry is the better example.
  Listing Shown = Item.Known ? Night.Known.find(Signature)->listing() : Item;
  Shown.Count = Item.Count;
  Expected<json::Object> Row = rowOf(Shown, Item.Known ? "known" : "new");
  std::set<std::string> Configurations{Item.What.Seen.Config.name()};
  for (const Shard &Each : make_second_range(Night.State.Shards))
    if (auto It = Each.Signatures.find(Signature); It != Each.Signatures.end())
      for (const std::string &Name : make_first_range(It->second.ByConfig))
        Configurations.insert(Name);
  if (Row)
    (*Row)["configs"] = json::Array(Configurations);
  return Row;
}

static Expected<json::Object> rowOfCorpus(const Replayed &Entry) {
  std::string State = nameOf(Entry.Result).str();
  // The corpus may be on another machine, and a regression must still count.
  if (!isReproducer(Entry.Folder))
    return json::Object{
        {"state", State},
        {"signature", Entry.Signature},
        {"kind", "unknown"},
        {"now", Entry.Detail},
        {"reproducer", Entry.Folder},
        {"configs", json::Array()},
        {"command", shellLine({"locfuzz", "replay", asOperand(Entry.Folder)})}};
  Expected<Reproducer> Stored = Reproducer::read(Entry.Folder);
  if (!Stored)
    return Stored.takeError();
  if (Stored->Notes.isFixed() && Entry.Result == ReplayResult::Fixed)
    State = "fixed earlier";
  Expected<json::Object> Row = rowOf(Stored->listing(), State);
  if (Row)
    (*Row)["now"] = Entry.Detail;
  return Row;
}

static Expected<json::Array> rowsOf(const Overview &Night) {
  json::Array Rows;
  auto Add = [&](Expected<json::Object> Row) {
    if (Row)
      Rows.push_back(std::move(*Row));
    return Row.takeError();
  };
  std::set<std::string> Met;
  for (const Listing &Item : Night.Findings) {
    Met.insert(Item.What.signature());
    if (Error E = Add(rowOfCampaign(Night, Item)))
      return E;
  }
  if (Night.Corpus)
    for (const Replayed &Entry : Night.Corpus->Entries)
      // What the campaign still finds is not fixed, whatever one program says.
      if (Entry.isNews() || (Entry.Result == ReplayResult::Fixed &&
                             !Met.contains(Entry.Signature)))
        if (Error E = Add(rowOfCorpus(Entry)))
          return E;
  return Rows;
}

Expected<std::string> htmlPage(const Overview &Night) {
  Expected<json::Array> Rows = rowsOf(Night);
  if (!Rows)
    return Rows.takeError();
  json::Value Data = json::Object{{"campaign", Night.State},
                                  {"missing", Night.State.missingShards()},
                                  {"stats", Night.State.totals()},
                                  {"bugs", std::move(*Rows)},
                                  {"replay", Night.Corpus}};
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

std::string markdownSummary(const Overview &Night) {
  Stats Counts = Night.State.totals();
  size_t Known =
      count_if(Night.Findings, [](const Listing &Item) { return Item.Known; });
  std::string Text =
      formatv("# locfuzz: {0} new, {1} known\n\n{2} programs and {3} binaries "
              "on {4}.\n\n",
              Night.Findings.size() - Known, Known, Counts.Programs,
              Counts.Binaries, markdownText(Night.State.Compiler));
  if (std::optional<std::string> Doubt = doubtAbout("This campaign", Counts))
    Text += "**" + *Doubt + ".**\n\n";
  if (std::vector<std::string> Missing = Night.State.missingShards();
      !Missing.empty())
    Text += "Missing shards: " + join(Missing, ", ") + ".\n\n";
  for (const auto &[Why, Count] : Counts.Inconclusive)
    Text += formatv("Could not tell, {0}: {1}.\n\n", markdownText(Why), Count);
  for (const Listing &Item : Night.Findings)
    if (!Item.Known)
      Text += "## New: " + markdownText(Item.What.signature()) + "\n\n" +
              fenced(summarise(Item.What.Seen) + "\n" +
                     shellLine(Item.What.Seen.command()));
  if (!Night.Corpus)
    return Text;
  Text += formatv("## Corpus\n\n{0} of {1} entries still fail.\n\n",
                  Night.Corpus->count(ReplayResult::StillFails),
                  Night.Corpus->Entries.size());
  for (const Replayed &Each : Night.Corpus->Entries)
    if (Each.Result != ReplayResult::StillFails)
      Text += "- " + nameOf(Each.Result).str() + ": " +
              markdownText(Each.Signature) + "\n";
  return Text;
}

} // namespace locfuzz
