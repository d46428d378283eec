#include "harness/triage/common/Trial.h"
#include "llvm/ADT/Sequence.h"

namespace locfuzz {

using namespace oracles;

std::unique_ptr<Binary> judgeTrial(const Check &C,
                                   Expected<std::string> Object) {
  std::unique_ptr<Binary> Code;
  Error Failure =
      Object ? runBinary(std::move(*Object), *C.Work.Config.Target, *C.Ref)
                   .moveInto(Code)
             : Object.takeError();
  if (!Failure && !Code->diverges())
    Failure = judgeValues(*Code, *C.Ref);
  // The reason is of no use: the trial is one that no user asked for.
  return errorToBool(std::move(Failure)) ? nullptr : std::move(Code);
}

TrialResult hasFault(const Binary *Trial, const Mismatch &Probe) {
  if (!Trial || Trial->diverges())
    return TrialResult::Undecided;
  bool Shows = any_of(Trial->Verdicts->Mismatches, [&](const Mismatch &M) {
    return M.Part == Probe.Part && M.When.AtCall == Probe.When.AtCall &&
           (M.When.Interval == Probe.When.Interval || M.Shown == Probe.Shown ||
            is_contained(M.Repeats, Probe.When.Interval));
  });
  return Shows ? TrialResult::Shows : TrialResult::Gone;
}

TrialResult hasMiscompile(const Binary *Trial) {
  return !Trial              ? TrialResult::Undecided
         : Trial->diverges() ? TrialResult::Shows
                             : TrialResult::Gone;
}

std::optional<size_t> firstShowing(size_t Last,
                                   function_ref<TrialResult(size_t)> Try) {
  TrialResult AtStart = Last ? Try(0) : TrialResult::Shows;
  if (AtStart == TrialResult::Shows)
    return 0;
  std::optional<size_t> Gone;
  if (AtStart == TrialResult::Gone)
    Gone = 0;

  // As `git bisect skip` does, a neighbour stands in for an undecided trial.
  size_t Shows = Last;
  unsigned SkipsLeft = 16;
  for (auto Open = to_vector(seq<size_t>(1, Last));
       !Open.empty() && SkipsLeft;) {
    size_t *Middle = Open.begin() + Open.size() / 2;
    switch (Try(*Middle)) {
    case TrialResult::Gone:
      Gone = *Middle;
      Open.erase(Open.begin(), Middle + 1);
      break;
    case TrialResult::Shows:
      Shows = *Middle;
      Open.erase(Middle, Open.end());
      break;
    case TrialResult::Undecided:
      --SkipsLeft;
      Open.erase(Middle);
    }
  }
  return Gone == Shows - 1 ? std::optional(Shows) : std::nullopt;
}

} // namespace locfuzz
