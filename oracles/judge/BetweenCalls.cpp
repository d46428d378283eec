// Rule 2: between two synchronising calls, a variable shows a value that it
// held between them.
#include "oracles/judge/Judge.h"

namespace locfuzz::oracles {

/// The longest history that is searched value by value.
static constexpr size_t MaxSearched = 4096;

const Judge::Standing &Judge::standingOf(Track &Past, unsigned Leaf,
                                         unsigned Interval) {
  Standing &Now = Past.Standings[Leaf];
  if (Now.Interval == Interval)
    return Now;
  Now = {Interval};
  for (const std::vector<History> *Leaves : Past.Histories) {
    const History &Log = *Now.Logs.emplace_back(&(*Leaves)[Leaf]);
    Now.Alive |= Log.Alive.contains(Interval);
    Now.Open |= Log.Open.contains(Interval);
    Now.Unsettled |= Log.Unsettled.contains(Interval);
    Now.EverOpen |= !Log.Open.empty();
  }
  if (!Now.Unsettled)
    erase_if(Now.Logs, [&](const History *Log) {
      return !Log->Alive.contains(Interval);
    });
  return Now;
}

void Judge::judgeBetween(Reading R, const ShownVariable &Shown, Track &Past) {
  const Leaf &L = *R.Part;
  unsigned Interval = R.When.Interval, Index = &L - R.Var->Leaves.data();
  auto Skip = [&](Tally::Skip Why) { ++Past.NotJudged[Why]; };

  const auto &[Since, Alive, Open, Unsettled, EverOpen, Logs] =
      standingOf(Past, Index, Interval);
  // Around its birth a variable's memory holds anything, and its code may be
  // that of another of its lives, scheduled across a call.
  if (!Alive || Open || L.Size > 64 ||
      (Unsettled && (Shown.InMemory || EverOpen)))
    return Skip(Tally::Unassigned);
  R.Available = Shown.Value.known(L.Offset, L.Size);
  if (!R.Available.isAllOnes()) {
    ++Past.Unavailable;
    return;
  }

  R.Shown = Shown.Value.value(L.Offset, L.Size);
  uint64_t Value = R.Shown.getZExtValue();
  bool IsPointer = L.Reads == Leaf::Pointer;
  std::optional<uint64_t> Key =
      IsPointer ? Addresses.toReference(Value) : Value;
  if (Key && any_of(Logs, [&](const History *Log) {
        return Unsettled ? !Log->spansOf(*Key).empty()
                         : Log->held(*Key, Interval);
      })) {
    ++Past.Compared;
    return;
  }
  if (!OnReading && Reported.contains({&L, R.Origin, false})) {
    ++Past.Compared;
    return;
  }

  // A value that is written in parts is torn for a few instructions.
  bool Tears = Shown.InMemory || Shown.InPieces;
  uint64_t Unexplained = maskTrailingOnes<uint64_t>(L.Size);
  SmallVector<uint64_t> Held;
  for (const History *Log : Logs) {
    if ((Tears || IsPointer) && Log->spans().size() > MaxSearched)
      return Skip(Tally::Budget);
    for (const History::Span &S : Log->spans()) {
      bool Now = S.First <= Interval && Interval <= S.Last;
      if (!Now && !Unsettled)
        continue;
      std::optional<uint64_t> Bits =
          IsPointer ? Addresses.toObserved(S.Value) : S.Value;
      if (!Bits)
        return Skip(Tally::Pointer);
      if (Now && Held.size() < 8 && !is_contained(Held, S.Value))
        Held.push_back(S.Value);
      // The parts are words in a register, and bytes at the least in memory.
      unsigned Part = !Tears ? 64 : L.Size > Ref.PointerBits ? 32 : 8;
      for (unsigned Bit = 0; Bit < L.Size; Bit += Part)
        if (uint64_t Mask = maskTrailingOnes<uint64_t>(Part) << Bit;
            !((*Bits ^ Value) & Mask))
          Unexplained &= ~Mask;
    }
  }
  if (Held.empty())
    return Skip(Tally::Unassigned);
  ++Past.Compared;
  Mismatch *New = Unexplained ? report(R, Past) : nullptr;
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
  for (const ShownFrame &Frame : Frames) {
    for (const ShownVariable &Shown : Frame.Variables) {
      Track &Past = track(Frame.Site, *Shown.Var);
      if (Past.Interval != When.Interval || Past.Origin != Shown.Origin ||
          Past.Value != Shown.Value) {
        Past.Interval = When.Interval;
        Past.Origin = Shown.Origin;
        Past.Value = Shown.Value;
        Past.Compared = Past.Unavailable = 0;
        Past.NotJudged = {};
        for (const Leaf &L : Shown.Var->Leaves)
          judgeBetween({.Var = Shown.Var,
                        .Part = &L,
                        .When = When,
                        .Frame = unsigned(&Frames.back() - &Frame),
                        .Line = Frame.Line,
                        .Origin = Shown.Origin,
                        .FrameAddress = Frame.Address},
                       Shown, Past);
      }
      Counts.Compared += Past.Compared;
      Counts.Unavailable += Past.Unavailable;
      for (auto [Total, Count] : zip(Counts.NotJudged, Past.NotJudged))
        Total += Count;
    }
  }
}

} // namespace locfuzz::oracles
