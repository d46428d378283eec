// Triage for a compiler that shows its IR and MIR between passes.
#include "harness/check/Differences.h"
#include "harness/triage/Method.h"
#include "harness/triage/Trace.h"
#include "harness/triage/ir/Search.h"
#include "harness/triage/machine/Blame.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace locfuzz {
namespace {

class BetweenPasses final : public TriageMethod {
public:
  explicit BetweenPasses(Check &C) : C(C) {}

private:
  void blameOptimiser(SmallVectorImpl<Suspect *> &Suspects) override {
    if (Suspects.empty())
      return;
    Observer.emplace(*C.Ref);
    std::vector<IRReading> Readings = Observer->observe(
        *optimisedModule(C),
        map_to_vector(Suspects, [](Suspect *Each) { return Each->What; }));
    SmallVector<Suspect *> Early;
    for (auto [Each, Seen] : zip(Suspects, Readings))
      if (shows(Seen, *Each->What))
        Early.push_back(Each);
    searchOptimiser(C, *Observer, Early);
    erase_if(Suspects,
             [&](Suspect *Each) { return is_contained(Early, Each); });
  }

  void blameValues(ArrayRef<Suspect *> Suspects) override {
    blameBackEnd(C, *Observer, Suspects);
  }

  void blameOther(Detected &Found) override {
    Finding &F = Found.What;
    if (F.Seen.Kind == FindingKind::Miscompile) {
      F.Cause = findDivergingPass(C, F.Seen.Config.Locations);
      if (F.Cause.Pass.empty())
        return blameBackEndMiscompile(C, F);
    } else if (Error E = F.Seen.Kind == FindingKind::CodegenDiffers
                             ? blameCode(Found)
                         : F.Seen.Kind == FindingKind::Nondeterministic
                             ? blameLayout(F)
                             : Error::success()) {
      C.note(*Found.Where, "no pass can be blamed: " + toString(std::move(E)));
    }
    signByMessage(F);
  }

  Expected<std::vector<TraceEntry>> trace(Variant How,
                                          PassTrace::ScopeTy Scope) {
    PassTrace Watcher(Scope);
    How.Watcher = &Watcher;
    if (Error E = C.Compiled->rebuild(How).takeError())
      return E;
    return std::move(Watcher.Entries);
  }

  Error blameCode(Detected &Found) {
    auto [First, Second] = variantsOf(C, Found);
    std::vector<TraceEntry> Left, Right;
    if (Error E = joinErrors(trace(First, PassTrace::Code).moveInto(Left),
                             trace(Second, PassTrace::Code).moveInto(Right)))
      return E;
    blameDifference(Left, Right, Found.What);
    return Error::success();
  }

  Error blameLayout(Finding &F) {
    std::vector<TraceEntry> First;
    for (unsigned Layout = 0; Layout < 10 && F.Cause.Pass.empty(); ++Layout) {
      Expected<json::Value> Entries =
          withOtherHeap(Layout, [&]() -> Expected<json::Value> {
            return trace({F.Seen.Config.Locations}, PassTrace::Everything);
          });
      if (!Entries)
        return Entries.takeError();
      auto Trace = fromOwnJSON<std::vector<TraceEntry>>(*Entries);
      if (Layout)
        blameDifference(First, Trace, F);
      else
        First = std::move(Trace);
    }
    return Error::success();
  }

  Check &C;
  std::optional<IRObserver> Observer;
};

} // namespace

std::unique_ptr<TriageMethod> TriageMethod::betweenPasses(Check &C) {
  return std::make_unique<BetweenPasses>(C);
}

} // namespace locfuzz
