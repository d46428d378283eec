#include "harness/triage/Triage.h"
#include "harness/check/Isolate.h"
#include "harness/check/Recheck.h"
#include "harness/triage/Method.h"

namespace locfuzz {

using namespace oracles;

/// What is wrong between calls is often wrong at a call too, where it is easier
/// to explain. Returns whether \p AtCall is that for \p Between.
static bool isSameAtCall(const Suspect &Between, const Suspect &AtCall) {
  const Mismatch &A = *Between.What, &B = *AtCall.What;
  return !A.When.AtCall && B.When.AtCall && Between.Where == AtCall.Where &&
         A.Part == B.Part && (A.Origin == B.Origin || A.Shown == B.Shown);
}

/// Whether \p Open is, in another pipeline's binary, the fault that \p Blamed
/// is.
static bool isSameInOtherPipeline(const Suspect &Blamed, const Suspect &Open) {
  const Mismatch &A = *Blamed.What, &B = *Open.What;
  return Blamed.Where != Open.Where && !Blamed.PerPipeline &&
         !Blamed.Cause.Pass.empty() && A.Part == B.Part &&
         A.When.Interval == B.When.Interval && A.When.AtCall == B.When.AtCall &&
         A.Shown == B.Shown;
}

static void triageValues(Check &C, TriageMethod &Method) {
  // In the order of the run, which is that of each binary's mismatches.
  SmallVector<Detected *> Values;
  for (const Build &B : C.Builds) {
    size_t Start = Values.size();
    for (Detected &Each : C.Found)
      if (Each.Value && Each.Where == &B)
        Values.push_back(&Each);
    sort(drop_begin(Values, Start),
         [](Detected *L, Detected *R) { return L->Value < R->Value; });
  }
  std::vector<Suspect> Suspects;
  for (Detected *Each : Values)
    Suspects.push_back({Each->Where, Each->Value});

  // Each takes its cause from one suspect, which is mostly itself.
  SmallVector<Suspect *> Sources, Left;
  for (Suspect &Each : Suspects) {
    auto Other = find_if(Suspects, [&](const Suspect &AtCall) {
      return isSameAtCall(Each, AtCall);
    });
    Sources.push_back(Other == Suspects.end() ? &Each : &*Other);
    if (Other == Suspects.end())
      Left.push_back(&Each);
  }
  auto Keep = [&] {
    for (auto [Each, Source] : zip(Values, Sources))
      if (!Source->Cause.Signature.empty())
        Each->What.Cause = Source->Cause;
  };

  Method.blameOptimiser(Left);
  for (const Build &B : C.Builds) {
    SmallVector<Suspect *> Open;
    for (Suspect *Each : Left) {
      if (Each->Where != &B)
        continue;
      auto *Twin = find_if(Left, [&](const Suspect *Other) {
        return isSameInOtherPipeline(*Other, *Each);
      });
      if (Twin == Left.end())
        Open.push_back(Each);
      else
        Each->Cause = (*Twin)->Cause;
    }
    if (Open.empty())
      continue;
    // Trials compile as no user can, and so may crash the compiler.
    Keep();
    C.reportProgress();
    Method.blameValues(Open);
  }
  Keep();
}

void triage(Check &C) {
  std::unique_ptr<TriageMethod> Method =
      Compiler::of(C.Work.Config).showsPasses() ? TriageMethod::betweenPasses(C)
                                                : TriageMethod::byBisection(C);
  triageValues(C, *Method);
  for (Detected &Each : C.Found)
    if (!Each.What.Seen.isAboutValue() && Each.What.Cause.Pass.empty()) {
      C.reportProgress();
      Method->blameOther(Each);
    }
}

std::optional<Finding> findAgain(const Finding &F, Source Program) {
  return bestWith(checkInChild(jobFor(F.Seen, std::move(Program)),
                               optionsFor(F.Seen, {.Triage = triage}))
                      .Findings,
                  F.signature());
}

} // namespace locfuzz
