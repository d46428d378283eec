// Triage for a compiler that shows nothing between its passes. It searches with
// -opt-bisect-limit for the first pass with which a fault shows.
#include "harness/check/Differences.h"
#include "harness/finding/Signature.h"
#include "harness/triage/Method.h"
#include "harness/triage/common/Trial.h"
#include "oracles/expression/Operators.h"

namespace locfuzz {
namespace {

using namespace oracles;

/// The mechanism cannot be seen, so the symptom stands in for it.
std::string signBySymptom(StringRef Component, const Suspect &Wrong) {
  for (const LocationEntry::Piece &Piece : Wrong.location().Pieces) {
    if (hasOperator(Piece.Operations, dwarf::DW_OP_entry_value))
      return signatureOf(Component, Mechanism::WrongEntryValue);
    if (StringRef Wide = firstWideOperator(Piece.Operations); !Wide.empty())
      return signatureOf(Component, Mechanism::WrongExpression, Wide);
  }
  Verdict Timing = Wrong.What->Result;
  return signatureOf(Component, Timing == Verdict::Stale ? Mechanism::OlderValue
                                : Timing == Verdict::Early
                                    ? Mechanism::LaterValue
                                    : Mechanism::NeverHeld);
}

class Bisection final : public TriageMethod {
public:
  explicit Bisection(Check &C) : C(C) {}

private:
  void blameValues(ArrayRef<Suspect *> Suspects) override {
    Pipeline Locations = Suspects[0]->Where->Locations;
    std::map<std::pair<const void *, bool>, std::optional<std::string>>
        ByLocation;
    for (Suspect *Each : Suspects) {
      const Mismatch &M = *Each->What;
      auto [It, New] = ByLocation.try_emplace({M.Origin, M.When.AtCall});
      std::optional<std::string> &Pass = It->second;
      if (New)
        Pass = guiltyPass(Locations, [&](const Variant &How) {
          return hasFault(binary(How), M);
        });
      Each->Cause.Pass = Pass.value_or("");
      Each->Cause.Signature =
          signBySymptom(!Pass           ? "an unknown pass"
                        : Pass->empty() ? "a required pass"
                                        : genericPassName(*Pass),
                        *Each);
    }
  }

  void blameOther(Detected &Found) override {
    Finding &F = Found.What;
    if (!is_contained({Oracle::Behaviour, Oracle::IRVerifier, Oracle::Pipelines,
                       Oracle::DebugFlag},
                      F.Seen.By))
      return;
    F.Cause.Pass = guiltyPass(F.Seen.Config.Locations, [&](const Variant &How) {
                     return F.Seen.By == Oracle::Behaviour
                                ? hasMiscompile(binary(How))
                            : F.Seen.By == Oracle::IRVerifier
                                ? hasInvalidIR(How)
                                : hasOtherCode(Found, *How.PassLimit);
                   }).value_or("");
    signByMessage(F);
  }

  /// Empty if the fault needs no optional pass, and nothing if the trials do
  /// not tell.
  std::optional<std::string>
  guiltyPass(Pipeline Locations,
             function_ref<TrialResult(const Variant &)> Try) {
    auto [It, New] = Passes.try_emplace(Locations);
    if (New)
      It->second = expectedToOptional(C.Compiled->optionalPasses(Locations));
    if (!It->second)
      return {};
    std::optional<size_t> First =
        firstShowing(It->second->size(), [&](size_t Limit) {
          return Try({.Locations = Locations, .PassLimit = Limit});
        });
    if (!First)
      return {};
    return *First ? (*It->second)[*First - 1] : "";
  }

  const Binary *binary(const Variant &How) {
    auto [It, New] = Binaries.try_emplace({How.Locations, *How.PassLimit});
    if (New)
      It->second = judgeTrial(C, C.Compiled->rebuild(How));
    return It->second.get();
  }

  TrialResult hasInvalidIR(const Variant &How) {
    auto Said = expectedToOptional(C.Compiled->verifyOptimiser(How));
    return !Said   ? TrialResult::Undecided
           : *Said ? TrialResult::Shows
                   : TrialResult::Gone;
  }

  TrialResult hasOtherCode(const Detected &Found, unsigned Limit) {
    auto [First, Second] = variantsOf(C, Found);
    First.PassLimit = Second.PassLimit = Limit;
    std::optional<Image> Left = expectedToOptional(rebuildImage(C, First)),
                         Right = expectedToOptional(rebuildImage(C, Second));
    return !Left || !Right             ? TrialResult::Undecided
           : Left->sameProgram(*Right) ? TrialResult::Gone
                                       : TrialResult::Shows;
  }

  Check &C;
  std::map<Pipeline, std::optional<std::vector<std::string>>> Passes;
  std::map<std::pair<Pipeline, unsigned>, std::unique_ptr<Binary>> Binaries;
};

} // namespace

std::unique_ptr<TriageMethod> TriageMethod::byBisection(Check &C) {
  return std::make_unique<Bisection>(C);
}

} // namespace locfuzz
