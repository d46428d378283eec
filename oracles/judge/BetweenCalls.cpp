// Rule 2: between two synchronising calls, a variable shows a value that it
// held between them.
#include "oracles/judge/Judge.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace locfuzz::oracles {

/// The longest history that is searched value by value.
static constexpr size_t MaxSearched = 4096;

const Judge::LeafInInterval &
Judge::leafInInterval(SiteVariable &State, unsigned Leaf, unsigned Interval) {
  LeafInInterval &Now = State.Leaves[Leaf];
  if (Now.Interval == Interval)
    return Now;
  Now = {Interval};
  for (const std::vector<History> *Leaves : State.Histories) {
    const History &Past = *Now.Histories.emplace_back(&(*Leaves)[Leaf]);
    Now.Alive |= Past.Alive.contains(Interval);
    Now.Open |= Past.Open.contains(Interval);
    Now.Unsettled |= Past.Unsettled.contains(Interval);
    Now.EverOpen |= !Past.Open.empty();
  }
  if (!Now.Unsettled)
    erase_if(Now.Histories, [&](const History *Past) {
      return !Past->Alive.contains(Interval);
    });
  return Now;
}

void Judge::judgeBetween(Reading R, const ShownVariable &Shown,
                         SiteVariable &State) {
  const Leaf &L = *R.Part;
  unsigned Interval = R.When.Interval, Index = &L - R.Var->Leaves.data();
  auto Skip = [&](Tally::Skip Why) { ++State.NotJudged[Why]; };

  const auto &[Since, Alive, Open, Unsettled, EverOpen, Histories] =
      leafInInterval(State, Index, Interval);
  // In an interval where a variable's lifetime starts or ends, its memory may
  // hold anything. The code may also belong to another of its lifetimes and
  // have been scheduled across a call, so any value that it ever holds is
  // accepted.
  if (!Alive || Open || L.Size > 64 ||
      (Unsettled && (Shown.InMemory || EverOpen)))
    return Skip(Tally::Unassigned);
  R.Available = Shown.Value.known(L.Offset, L.Size);
  if (!R.Available.isAllOnes()) {
    ++State.Unavailable;
    return;
  }

  R.Shown = Shown.Value.value(L.Offset, L.Size);
  uint64_t Value = R.Shown.getZExtValue();
  bool IsPointer = L.Reads == Leaf::Pointer;
  std::optional<uint64_t> Key =
      IsPointer ? Addresses.toReference(Value) : Value;
  if (Key && any_of(Histories, [&](const History *Past) {
        return Unsettled ? !Past->spansOf(*Key).empty()
                         : Past->held(*Key, Interval);
      })) {
    ++State.Compared;
    return;
  }
  // The search below is slow, and this location has been reported already.
  if (!OnReading && Reported.contains({&L, R.Origin, false})) {
    ++State.Compared;
    return;
  }

  // A value that is written in parts is a mix of old and new for a few
  // instructions. It is accepted if each part matches a value that was held.
  bool Tears = Shown.InMemory || Shown.InPieces;
  uint64_t Unexplained = maskTrailingOnes<uint64_t>(L.Size);
  SmallVector<uint64_t> Held;
  for (const History *Past : Histories) {
    if ((Tears || IsPointer) && Past->spans().size() > MaxSearched)
      return Skip(Tally::Budget);
    for (const History::Span &S : Past->spans()) {
      bool Now = S.First <= Interval && Interval <= S.Last;
      if (!Now && !Unsettled)
        continue;
      std::optional<uint64_t> Bits =
          IsPointer ? Addresses.toObserved(S.Value) : S.Value;
      if (!Bits)
        return Skip(Tally::Pointer);
      if (Now && Held.size() < 8 && !is_contained(Held, S.Value))
        Held.push_back(S.Value);
      // A value that is wider than a register is written a word at a time, and
      // a narrower one may be written a byte at a time.
      unsigned Part = !Tears ? 64 : L.Size > Ref.PointerBits ? 32 : 8;
      for (unsigned Bit = 0; Bit < L.Size; Bit += Part)
        if (uint64_t Mask = maskTrailingOnes<uint64_t>(Part) << Bit;
            !((*Bits ^ Value) & Mask))
          Unexplained &= ~Mask;
    }
  }
  if (Held.empty())
    return Skip(Tally::Unassigned);
  ++State.Compared;
  Mismatch *New = Unexplained ? report(R, State) : nullptr;
  if (!New)
    return;
  New->Acceptable.assign(Held);
  raw_string_ostream OS(New->ExpectedText);
  interleave(
      ArrayRef(Held).take_front(4), OS,
      [&](uint64_t Bits) { OS << print(L, APInt(L.Size, Bits)); }, " or ");
  if (Held.size() > 4)
    OS << " or ...";
}

void Judge::betweenCalls(const Stop &When, ArrayRef<ShownFrame> Frames) {
  if (OnStop)
    OnStop(When, Frames);
  Counts.LookedUp += any_of(
      Frames, [](const ShownFrame &Frame) { return !Frame.Variables.empty(); });
  for (const ShownFrame &Frame : Frames) {
    for (const ShownVariable &Shown : Frame.Variables) {
      SiteVariable &State = siteVariable(Frame.Site, *Shown.Var);
      if (State.Interval != When.Interval || State.Origin != Shown.Origin ||
          State.Value != Shown.Value) {
        State.Interval = When.Interval;
        State.Origin = Shown.Origin;
        State.Value = Shown.Value;
        State.Compared = State.Unavailable = 0;
        State.NotJudged = {};
        for (const Leaf &L : Shown.Var->Leaves)
          judgeBetween({.Var = Shown.Var,
                        .Part = &L,
                        .When = When,
                        .Frame = unsigned(&Frames.back() - &Frame),
                        .Line = Frame.Line,
                        .Origin = Shown.Origin,
                        .FrameAddress = Frame.Address},
                       Shown, State);
      }
      Counts.Compared += State.Compared;
      Counts.Unavailable += State.Unavailable;
      for (auto [Total, Count] : zip(Counts.NotJudged, State.NotJudged))
        Total += Count;
    }
  }
}

} // namespace locfuzz::oracles
