// Rule 1: at a synchronising call, a variable is exact or unavailable.
#include "oracles/judge/Judge.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace locfuzz::oracles {

/// \p Candidates has the variable's value in each real frame that the shown
/// frame could be, or null for a frame in which it is not in scope.
void Judge::judgeAtCall(Reading R, const ShownVariable &Shown,
                        const SiteVariable &State,
                        ArrayRef<const Contents *> Candidates) {
  const Leaf &L = *R.Part;
  if (any_of(Candidates, [&](const Contents *C) {
        return !C || !C->known(L.Offset, L.Size).isAllOnes();
      })) {
    ++Counts.NotJudged[Tally::Unassigned];
    return;
  }
  R.Available = Shown.Value.known(L.Offset, L.Size);
  R.Shown = Shown.Value.value(L.Offset, L.Size);
  if (R.Available.isZero()) {
    R.Result = Verdict::Unavailable;
    if (OnReading)
      OnReading(R);
    return;
  }
  if (R.Available.isAllOnes()) {
    ++Counts.ShownAtCalls;
    ++ShownAtCalls[R.Var->Id];
  }

  APInt Expected;
  for (const Contents *Candidate : Candidates) {
    Expected = Candidate->value(L.Offset, L.Size);
    if (L.Reads == Leaf::Pointer) {
      std::optional<uint64_t> Address =
          Addresses.toObserved(Expected.getZExtValue());
      if (!Address) {
        ++Counts.NotJudged[Tally::Pointer];
        return;
      }
      Expected = *Address;
    }
    if ((Expected & R.Available) == R.Shown) {
      ++Counts.Compared;
      R.Result = Verdict::Right;
      if (OnReading)
        OnReading(R);
      return;
    }
  }
  ++Counts.Compared;
  if (Mismatch *New = report(R, State)) {
    New->ExpectedText = print(L, Candidates.back()->value(L.Offset, L.Size));
    New->Expected = Expected;
    New->Acceptable = {Expected.getRawData()[0]};
  }
}

void Judge::atCall(const Stop &When, ArrayRef<ShownFrame> Stack) {
  if (OnStop)
    OnStop(When, Stack);
  SmallVector<const FrameSnapshot *> Real;
  uint64_t Assigned = 0, ShownBefore = Counts.ShownAtCalls;
  for (const FrameSnapshot *Frame = Ref.Calls[When.Interval].Innermost; Frame;
       Frame = Frame->Caller) {
    Real.push_back(Frame);
    for (auto [Var, Value] : Frame->Variables)
      for (const Leaf &L : Var->Leaves)
        Assigned += Value->known(L.Offset, L.Size).isAllOnes();
  }
  std::reverse(Real.begin(), Real.end());
  Counts.AssignedAtCalls += Assigned;

  // Tail calls and merged code lose frames, so the frames that are shown are a
  // subsequence of the real ones. Matching greedily from each end of the stack
  // gives the outermost and the innermost real frame that each could be.
  SmallVector<const ShownFrame *> Shown;
  for (const ShownFrame &Frame : Stack)
    if (Sites[Frame.Site].Function != VariableTable::Unknown)
      Shown.push_back(&Frame);
  // With no frame of the program's to look in, nothing has been looked up.
  auto HasVariables = [](const auto *Frame) {
    return !Frame->Variables.empty();
  };
  Counts.LookedUp += !Shown.empty() && (any_of(Real, HasVariables) ||
                                        any_of(Shown, HasVariables));
  int Count = Shown.size(), Depth = Real.size();
  auto Matches = [&](int I, int At) {
    return Real[At]->Function == Sites[Shown[I]->Site].Function;
  };
  SmallVector<int> Outermost, Innermost;
  for (int At = 0; At < Depth && int(Outermost.size()) < Count; ++At)
    if (Matches(Outermost.size(), At))
      Outermost.push_back(At);
  for (int At = Depth - 1; At >= 0 && int(Innermost.size()) < Count; --At)
    if (Matches(Count - 1 - Innermost.size(), At))
      Innermost.push_back(At);
  std::reverse(Innermost.begin(), Innermost.end());

  SmallVector<const Contents *> Candidates;
  for (auto [I, Frame] : enumerate(Shown)) {
    for (const ShownVariable &Variable : Frame->Variables) {
      if (int(Outermost.size()) < Count) {
        Counts.NotJudged[Tally::UnpairedFrame] += Variable.Var->Leaves.size();
        continue;
      }
      Candidates.clear();
      for (int At = Outermost[I]; At <= Innermost[I]; ++At) {
        if (!Matches(I, At))
          continue;
        auto *Found = find_if(Real[At]->Variables, [&](const auto &Entry) {
          return Entry.first == Variable.Var;
        });
        Candidates.push_back(
            Found == Real[At]->Variables.end() ? nullptr : Found->second);
      }
      const SiteVariable &State = siteVariable(Frame->Site, *Variable.Var);
      for (const Leaf &L : Variable.Var->Leaves)
        judgeAtCall({.Var = Variable.Var,
                     .Part = &L,
                     .When = When,
                     .Frame = unsigned(&Stack.back() - Frame),
                     .Line = Real[Innermost[I]]->Line,
                     .Origin = Variable.Origin,
                     .FrameAddress = Frame->Address},
                    Variable, State, Candidates);
    }
  }
  // This includes variables that the debug info leaves out altogether.
  Counts.Unavailable +=
      Assigned - std::min(Assigned, Counts.ShownAtCalls - ShownBefore);
}

} // namespace locfuzz::oracles
