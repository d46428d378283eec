#include "harness/finding/Outcome.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz {

static void fields(auto &Field, MaybeConst<Answers> auto &Each) {
  Field.always("pass", Each.Pass);
  Field.always("fail", Each.Fail);
  Field.always("undecided", Each.Undecided);
}
LOCFUZZ_DEFINE_JSON(Answers)

static constexpr std::pair<StringLiteral, uint64_t Stats::*> Totals[] = {
    {"programs", &Stats::Programs},
    {"binaries", &Stats::Binaries},
    {"lines", &Stats::Lines},
    {"reference_steps", &Stats::Steps},
    {"values_compared", &Stats::ValuesCompared},
    {"unavailable", &Stats::Unavailable}};
static constexpr std::pair<StringLiteral, Counters Stats::*> Tables[] = {
    {"values_by_config", &Stats::ValuesByConfig},
    {"assigned_at_calls", &Stats::AssignedAtCalls},
    {"shown_at_calls", &Stats::ShownAtCalls},
    {"skipped", &Stats::Skipped},
    {"inconclusive", &Stats::Inconclusive},
    {"not_judged", &Stats::NotJudged}};

static void fields(auto &Field, MaybeConst<Stats> auto &Counts) {
  for (auto [Name, Member] : Totals)
    Field.always(Name, Counts.*Member);
  for (auto [Name, Member] : Tables)
    Field.always(Name, Counts.*Member);
  Field.optional("oracles", Counts.Oracles);
}

json::Value toJSON(const Stats &Counts) {
  FieldWriter Out;
  fields(Out, Counts);
  json::Object Availability;
  for (const auto &[Config, Assigned] : Counts.AssignedAtCalls)
    if (auto Shown = Counts.ShownAtCalls.find(Config);
        Assigned && Shown != Counts.ShownAtCalls.end())
      Availability[Config] = double(Shown->second) / Assigned;
  Out.Object["availability"] = std::move(Availability);
  return std::move(Out.Object);
}

bool fromJSON(const json::Value &Value, Stats &Counts, json::Path Path) {
  FieldReader Reader(Value, Path);
  fields(Reader, Counts);
  return Reader.Good;
}

bool Stats::hasAnswered(Oracle Asked) const {
  auto It = Oracles.find(nameOf(Asked).str());
  return It != Oracles.end() && It->second.Pass + It->second.Fail &&
         !It->second.Undecided;
}

static uint64_t failuresOf(const Stats &Counts, Oracle Asked) {
  auto It = Counts.Oracles.find(nameOf(Asked).str());
  return It == Counts.Oracles.end() ? 0 : It->second.Fail;
}

uint64_t Stats::judged() const {
  return Binaries - std::min(Binaries, failuresOf(*this, Oracle::Behaviour));
}

uint64_t Stats::unjudged() const {
  return sum_of(make_second_range(Inconclusive)) + Binaries - judged() +
         failuresOf(*this, Oracle::Compilation);
}

bool Stats::wouldShow(const Observation &Seen) const {
  // Only an oracle of values needs a program that has variables.
  return hasAnswered(Seen.By) && !failuresOf(*this, Oracle::Compilation) &&
         all_of(make_first_range(Inconclusive), [&](StringRef Why) {
           return !Seen.isAboutValue() && Why == nameOf(Reason::NoVariable);
         });
}

std::optional<std::string> doubtAbout(const Twine &What, const Stats &Counts) {
  if (!isTooLittleJudged(Counts.judged(), Counts.unjudged()))
    return {};
  if (!Counts.judged())
    return (What + " judged nothing").str();
  return formatv(
      "{0} could not judge {1} of its {2} binaries, which is more than a tenth",
      What.str(), Counts.unjudged(), Counts.judged() + Counts.unjudged());
}

Stats &Stats::operator+=(const Stats &Other) {
  for (auto [Name, Member] : Totals)
    this->*Member += Other.*Member;
  for (auto [Name, Member] : Tables)
    for (const auto &[Key, Count] : Other.*Member)
      (this->*Member)[Key] += Count;
  for (const auto &[Name, More] : Other.Oracles) {
    Answers &Own = Oracles[Name];
    Own.Pass += More.Pass;
    Own.Fail += More.Fail;
    Own.Undecided += More.Undecided;
  }
  return *this;
}

static void fields(auto &Field, MaybeConst<Outcome> auto &Result) {
  Field.always("findings", Result.Findings);
  Field.always("uncompared", Result.Uncompared);
  Field.always("stats", Result.Counts);
  Field.always("notes", Result.Notes);
  Field.always("errors", Result.Errors);
}
LOCFUZZ_DEFINE_JSON(Outcome)

std::string Outcome::reasons() const {
  return join(concat<const std::string>(Errors, Notes), "; ");
}

Outcome &Outcome::operator+=(Outcome Other) {
  Counts += Other.Counts;
  llvm::move(Other.Findings, std::back_inserter(Findings));
  llvm::move(Other.Uncompared, std::back_inserter(Uncompared));
  // Each target says the same of one program, and programs come in order.
  for (auto List : {&Outcome::Notes, &Outcome::Errors})
    for (std::string &Line : Other.*List)
      if (!is_contained(ArrayRef(this->*List).take_back(64), Line))
        (this->*List).push_back(std::move(Line));
  return *this;
}

} // namespace locfuzz
