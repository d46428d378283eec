#include "harness/campaign/YieldModel.h"
#include "fuzzers/generate/Generator.h"
#include <cmath>
#include <set>

namespace locfuzz {

/// A choice counts as average until it has been made about this often.
static constexpr double PriorWeight = 40;

static std::vector<std::string> choicesOf(const Recipe &How) {
  std::string Mode = !How.Passes           ? flagOf(How.Level)
                     : How.Passes->empty() ? "back end"
                                           : "passes";
  std::vector<std::string> Names{
      How.Target, Mode, "form " + nameOf(How.Form).str(),
      "selector " + nameOf(How.Selection).str(), How.Cpu};
  if (How.Passes)
    for (StringRef Pass : drop_begin(split(*How.Passes, ',')))
      Names.push_back(Pass.str());
  return Names;
}

static std::vector<std::string> choicesOf(const fuzzers::Program &P) {
  std::vector<StringRef> Features = fuzzers::featuresOf(P);
  return {Features.begin(), Features.end()};
}

double YieldModel::worthOf(const Choice &Each) const {
  double Worth = 0;
  for (auto [Signature, Hits] : Each.Hits)
    Worth += Hits * std::pow(All.Hits.lookup(Signature), -1.5);
  return Worth;
}

void YieldModel::learn(const Input &In, const Outcome &Result) {
  std::set<unsigned> Found;
  for (const Finding &F : Result.Findings)
    Found.insert(
        Signatures.try_emplace(F.signature(), Signatures.size()).first->second);
  auto Count = [&](Choice &Each) {
    ++Each.Inputs;
    for (unsigned Signature : Found)
      ++Each.Hits[Signature];
  };
  Count(All);
  for (const std::vector<std::string> &Names :
       {choicesOf(In.How), choicesOf(In.Program)})
    for (const std::string &Name : Names)
      Count(Choices[Name]);
  if (All.Inputs % 16 || All.Hits.empty())
    return;
  double Average = worthOf(All) / All.Inputs;
  for (Choice &Each : make_second_range(Choices))
    Each.Score = std::log((worthOf(Each) / Average + PriorWeight) /
                          (Each.Inputs + PriorWeight));
}

double YieldModel::sum(ArrayRef<std::string> Names) const {
  double Total = 0;
  for (const std::string &Name : Names)
    if (auto It = Choices.find(Name); It != Choices.end())
      Total += It->second.Score;
  return Total;
}

double YieldModel::scoreOf(const Recipe &How) const {
  return sum(choicesOf(How));
}
double YieldModel::scoreOf(const fuzzers::Program &P) const {
  return sum(choicesOf(P));
}

} // namespace locfuzz
