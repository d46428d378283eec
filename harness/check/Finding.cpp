#include "harness/check/Finding.h"
#include "harness/check/Fields.h"

namespace locfuzz {
namespace {

void findingFields(auto &Field, auto &F) {
  Field.always("kind", F.Kind);
  Field.always("file", F.File);
  Field.always("configuration", F.Config);
  Field.ifSet("source_file", F.SourceFile);
  Field.ifSet("function", F.Function);
  Field.ifSet("variable", F.Variable);
  Field.ifSet("line", F.Line);
  Field.ifSet("source_line", F.SourceLine);
  Field.ifSet("call", F.Call);
  Field.ifSet("callee", F.Callee);
  Field.ifSet("later_calls", F.LaterCalls);
  Field.ifSet("expected", F.Expected);
  Field.ifSet("shown", F.Shown);
  Field.ifSet("timing", F.Timing);
  Field.ifSet("location", F.Location);
  Field.ifSet("symbol", F.Stop.Symbol);
  Field.always("offset", F.Stop.Offset);
  Field.always("interval", F.Stop.Interval);
  Field.ifSet("visit", F.Stop.Visit);
  Field.always("at_call", F.Stop.AtCall);
  Field.ifSet("declared_at", F.Stop.DeclaredAt);
  Field.ifSet("frame", F.Stop.Frame);
  Field.ifSet("message", F.Message);
  Field.ifSet("detail", F.Detail);
  Field.ifSet("pass", F.Pass);
  Field.always("signature", F.Signature);
  Field.ifSet("before", F.Before);
  Field.ifSet("after", F.After);
  Field.ifSet("change", F.Change);
  Field.always("known", F.Known);
  Field.ifSet("lldb", F.Lldb);
  Field.ifSet("lldb_shown", F.LldbShown);
  Field.ifSet("reproducer", F.Reproducer);
  Field.ifSet("count", F.Count);
  Field.ifSet("cause", F.Cause);
  Field.ifSet("upstream", F.Upstream);
  Field.ifSet("origin", F.Origin);
  Field.ifSet("status", F.Status);
  Field.ifSet("versions", F.Versions);
}

constexpr std::pair<StringLiteral, uint64_t Stats::*> Totals[] = {
    {"programs", &Stats::Programs},
    {"binaries", &Stats::Binaries},
    {"lines", &Stats::Lines},
    {"reference_steps", &Stats::Steps},
    {"values_compared", &Stats::ValuesCompared},
    {"unavailable", &Stats::Unavailable}};
constexpr std::pair<StringLiteral, Counters Stats::*> Tables[] = {
    {"values_by_config", &Stats::ValuesByConfig},
    {"assigned_at_calls", &Stats::AssignedAtCalls},
    {"shown_at_calls", &Stats::ShownAtCalls},
    {"skipped", &Stats::Skipped},
    {"inconclusive", &Stats::Inconclusive},
    {"not_judged", &Stats::NotJudged}};

void statsFields(auto &Field, auto &S) {
  for (auto [Name, Member] : Totals)
    Field.always(Name, S.*Member);
  for (auto [Name, Member] : Tables)
    Field.always(Name, S.*Member);
}

void outcomeFields(auto &Field, auto &O) {
  Field.always("findings", O.Findings);
  Field.always("stats", O.Counts);
  Field.always("notes", O.Notes);
  Field.always("errors", O.Errors);
}

} // namespace

Command Finding::command() const {
  return joinCommand(
      {{"locfuzz", "check"}, Config.options(), {asOperand(File)}});
}

json::Value toJSON(const Finding &F) {
  FieldWriter Out;
  findingFields(Out, F);
  Out.always("target", F.Config.Target->Name);
  Out.always("pipeline", F.Config.Pipeline);
  Out.always("command", shellLine(F.command()));
  return std::move(Out.Object);
}

bool fromJSON(const json::Value &Value, Finding &F, json::Path Path) {
  FieldReader In(Value, Path);
  findingFields(In, F);
  return In.Good;
}

Stats &Stats::operator+=(const Stats &Other) {
  for (auto [Name, Member] : Totals)
    this->*Member += Other.*Member;
  for (auto [Name, Member] : Tables)
    for (const auto &[Key, Count] : Other.*Member)
      (this->*Member)[Key] += Count;
  return *this;
}

json::Value toJSON(const Stats &S) {
  FieldWriter Out;
  statsFields(Out, S);
  json::Object Availability;
  for (const auto &[Config, Assigned] : S.AssignedAtCalls)
    if (auto Shown = S.ShownAtCalls.find(Config);
        Assigned && Shown != S.ShownAtCalls.end())
      Availability[Config] = double(Shown->second) / Assigned;
  Out.Object["availability"] = std::move(Availability);
  return std::move(Out.Object);
}

bool fromJSON(const json::Value &Value, Stats &S, json::Path Path) {
  FieldReader In(Value, Path);
  statsFields(In, S);
  return In.Good;
}

Outcome &Outcome::operator+=(Outcome Other) {
  Counts += Other.Counts;
  llvm::move(Other.Findings, std::back_inserter(Findings));
  append_range(Notes, Other.Notes);
  // Each target refuses the same input for the same reason.
  for (std::string &Problem : Other.Errors)
    if (!is_contained(Errors, Problem))
      Errors.push_back(std::move(Problem));
  return *this;
}

json::Value toJSON(const Outcome &O) {
  FieldWriter Out;
  outcomeFields(Out, O);
  Out.always("format", FormatVersion);
  return std::move(Out.Object);
}

bool fromJSON(const json::Value &Value, Outcome &O, json::Path Path) {
  FieldReader In(Value, Path);
  outcomeFields(In, O);
  return In.Good;
}

} // namespace locfuzz
