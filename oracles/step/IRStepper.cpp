#include "oracles/step/IRStepper.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include <algorithm>
#include <utility>

namespace locfuzz::oracles {

IRStepper::IRStepper(Interpreter &Machine, Judge &Verdicts,
                     VariableFilter Filter, unsigned LastInterval)
    : Tracker(Machine, Verdicts.Ref.Variables, std::move(Filter),
              UpperBits::Zero),
      Verdicts(Verdicts), LastInterval(LastInterval) {
  Verdicts.Addresses = {};
  for (const ObjectRange &Global : Verdicts.Ref.Globals)
    if (uint64_t Start =
            Machine.globals().lookup(Machine.M.getNamedValue(Global.Name)))
      Verdicts.Addresses.add(Global.Start, Global.Size, Start);
}

Error IRStepper::run() {
  Expected<Lanes> Result = Machine.run(*this);
  if (!Result)
    return Result.takeError();
  const Reference &Ref = Verdicts.Ref;
  if (Finished)
    Diverged |=
        Interval != Ref.Calls.size() ||
        (Ref.Result && Result->size() == 1 &&
         (!Result->front().isDefined() || Result->front().Bits != *Ref.Result));
  return Error::success();
}

unsigned IRStepper::siteOf(const DILocalScope *Scope,
                           const DILocation *InlinedAt) {
  return Verdicts.site(
      InlinedAt ? siteOf(InlinedAt->getScope(), InlinedAt->getInlinedAt())
                : Judge::NoSite,
      Table.function(Scope->getSubprogram()->getName()),
      InlinedAt ? InlinedAt->getLine() : 0);
}

ShownVariable IRStepper::show(const TrackedFrame &Frame, unsigned Instance) {
  const VariableState &State = Frame.Variables[Instance];
  ShownVariable Shown{Frame.Records->Instances[Instance].Var, State.Now,
                      &State};
  Shown.InPieces = State.Pieces.size() > 1;
  for (const VariableState::Piece &Piece : State.Pieces) {
    if (!Piece.Address)
      continue;
    // A debugger shows whatever is in memory, even if nothing was stored there.
    Shown.InMemory = true;
    for (uint64_t I = Piece.From->Offset / 8;
         I < std::min<uint64_t>((Piece.From->Offset + Piece.From->Size) / 8,
                                State.Taints.size());
         ++I) {
      Shown.Value.Bytes[I] |= UnwrittenByte & ~Shown.Value.Known[I];
      Shown.Value.Known[I] = 0xff;
    }
  }
  return Shown;
}

void IRStepper::stepping(Activation &Running) {
  Tracker::stepping(Running);
  if (!std::exchange(Dirty, false))
    return;
  const TrackedFrame &Frame = Frames.back();
  for (auto [I, Which] : enumerate(Frame.Records->Instances)) {
    if (Frame.Variables[I].Pieces.empty())
      continue;
    ShownFrame Shown{siteOf(Which.Node->getScope(), Which.InlinedAt)};
    Shown.Variables.push_back(show(Frame, I));
    Verdicts.betweenCalls({Interval, false}, Shown);
  }
}

void IRStepper::leaving(Activation &Frame) {
  Tracker::leaving(Frame);
  Dirty = true;
}

void IRStepper::calling(const ExternalCall &Call) {
  ArrayRef<SyncCall> Calls = Verdicts.Ref.Calls;
  bool SameCallee = Interval < Calls.size() &&
                    Calls[Interval].Callee == Call.Callee.getName();
  Diverged |= !SameCallee &&
              (Interval == Calls.size() || Call.Kind != ExternalKind::Output ||
               Calls[Interval].Kind != Call.Kind);
  if (SameCallee)
    for (auto [Expected, Given] :
         zip(Calls[Interval].Arguments, Call.Arguments)) {
      Diverged |= Expected.Exact &&
                  (!Given.isDefined() || Given.word() != Expected.Bits);
      if (Expected.ObjectStart)
        Verdicts.Addresses.add(Expected.ObjectStart, Expected.ObjectSize,
                               Given.word() -
                                   (Expected.Bits - Expected.ObjectStart));
    }
  if (Diverged)
    return Machine.stop();

  SmallVector<ShownFrame, 4> Stack;
  for (const TrackedFrame &Frame : Frames) {
    for (const LogicalFrame &Logical :
         Frame.Records->framesAt(*Frame.Running->step().Source)) {
      ShownFrame &Shown = Stack.emplace_back(
          Verdicts.site(Logical.InlinedAt ? Stack.back().Site : Judge::NoSite,
                        Logical.Function,
                        Logical.InlinedAt ? Logical.InlinedAt->getLine() : 0));
      for (auto [I, Which] : enumerate(Frame.Records->Instances))
        if (Which.InlinedAt == Logical.InlinedAt &&
            Which.Var->Function == Logical.Function)
          Shown.Variables.push_back(show(Frame, I));
    }
  }
  Verdicts.atCall({Interval, true}, Stack);
  Dirty = true;
  if (Interval++ == LastInterval) {
    Finished = false;
    Machine.stop();
  }
}

} // namespace locfuzz::oracles
