#include "oracles/reference/Tracker.h"
#include "oracles/expression/Expression.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/Constants.h"
#include <algorithm>
#include <optional>

namespace locfuzz::oracles {
namespace {

/// Gives an expression the operands of its record.
struct RecordContext final : ExpressionContext {
  RecordContext(Interpreter &Machine, const Record &R)
      : Machine(Machine), R(R) {
    AddressBits = Machine.DL.getPointerSizeInBits();
  }

  std::optional<APInt> use(const Lane &L) {
    Taints |= L.Taints;
    return L.isDefined() ? std::optional(L.Bits) : std::nullopt;
  }
  /// Joins the lanes of an operand into one, or gives poison if it has no
  /// value.
  Lane operand(unsigned Index) const {
    const Value *V = R.Operands[Index];
    auto *Definition = dyn_cast<Instruction>(V);
    bool NotYetDefined = Definition &&
                         Definition->getParent() == R.Before->getParent() &&
                         !Definition->comesBefore(R.Before);
    Lanes All = Machine.valueOf(Machine.stack().back(), V);
    if (NotYetDefined || All.empty() || V->getType()->isAggregateType())
      return {};
    Lane Whole = All[0];
    if (All.size() > 1)
      bitCast(All, Whole);
    return Whole;
  }

  std::optional<APInt> argument(unsigned Index) override {
    std::optional<APInt> Bits =
        Index < R.Operands.size() ? use(operand(Index)) : std::nullopt;
    if (!Bits || Bits->getBitWidth() >= AddressBits)
      return Bits;
    HasNarrowOperand = true;
    // The back end sign-extends constants.
    if (isa<ConstantInt>(R.Operands[Index]) && Bits->getBitWidth() > 1 &&
        !FlipUpperBits)
      return Bits->sext(AddressBits);
    APInt Wide = Bits->zext(AddressBits);
    if (FlipUpperBits &&
        !(isa<ConstantInt>(R.Operands[Index]) && Bits->isNegative()))
      Wide.setBitsFrom(Bits->getBitWidth());
    return Wide;
  }
  std::optional<APInt> readMemory(uint64_t At, unsigned Size) override {
    MemoryObject *Object = Machine.Mem.find(At);
    if (!Object || At + Size > Object->Start + Object->Size)
      return {};
    Taints &= ~Address;
    return use(Memory::read(*Object, (At - Object->Start) * 8, Size * 8));
  }

  Interpreter &Machine;
  const Record &R;
  uint8_t Taints = 0;
  bool HasNarrowOperand = false, FlipUpperBits = false;
};

void setTaints(VariableState &State, uint64_t Offset, uint64_t Size,
               uint8_t Taints) {
  for (uint64_t I = Offset / 8;
       I * 8 < Offset + Size && I < State.Taints.size(); ++I)
    State.Taints[I] = Taints;
}

void forget(VariableState &State, uint64_t Offset, uint64_t Size) {
  if (Offset >= State.Now.sizeInBits())
    return;
  APInt None(std::min(Size, State.Now.sizeInBits()), 0);
  State.Now.set(Offset, None, None);
  setTaints(State, Offset, Size, Poison);
}

} // namespace

uint8_t VariableState::taints(const Leaf &L) const {
  uint8_t All = 0;
  for (unsigned I = L.Offset / 8; I * 8 < L.Offset + L.Size; ++I)
    All |= Taints[I];
  return All;
}

const VariableState::Piece *VariableState::pieceOf(const Leaf &L) const {
  for (const Piece &P : Pieces)
    if (L.Offset - P.From->Offset < P.From->Size)
      return &P;
  return nullptr;
}

Tracker::Tracker(Interpreter &Machine, const VariableTable &Table,
                 VariableFilter Filter, UpperBits Narrow)
    : Machine(Machine), Table(Table), Filter(std::move(Filter)),
      Narrow(Narrow) {
  Machine.Mem.OnChange = [this](MemoryObject &Object, uint64_t Offset,
                                uint64_t Size) {
    // A watcher may outlive its frame. It then names a variable of a later
    // frame, and refreshing that one does no harm.
    for (auto [Depth, Instance] : Object.Watchers)
      if (Depth < Frames.size() && Instance < Frames[Depth].Variables.size())
        for (const auto &Piece : Frames[Depth].Variables[Instance].Pieces)
          if (Piece.Address)
            refresh(Depth, Instance, Piece, Object.Start + Offset,
                    Object.Start + Offset + Size);
  };
}

void Tracker::entered(Activation &Frame) {
  std::unique_ptr<FunctionRecords> &Records = Functions[Frame.Body];
  if (!Records)
    Records = std::make_unique<FunctionRecords>(*Frame.Body, Table, Filter);
  TrackedFrame &Top = Frames.emplace_back(&Frame, Records.get());
  Top.Variables.resize(Records->Instances.size());
  for (auto [State, Which] : zip(Top.Variables, Records->Instances)) {
    State.Now.reset(Which.Var->Size);
    State.Taints.resize(Which.Var->Size, Absent);
  }
}

void Tracker::stepping(Activation &Frame) {
  for (const Record &R : Frames.back().Records->before(Frame.Position)) {
    apply(R);
    applied(R);
  }
}

/// Copies the part of a piece in memory that lies in addresses [From, To).
void Tracker::refresh(unsigned Depth, unsigned Instance,
                      const VariableState::Piece &Piece, uint64_t From,
                      uint64_t To) {
  VariableState &State = Frames[Depth].Variables[Instance];
  const Record &R = *Piece.From;
  MemoryObject *Object = Machine.Mem.find(Piece.Address);
  if (!Object || R.Offset % 8 || R.Offset >= State.Now.sizeInBits())
    return;
  uint64_t Size = std::min(R.Size, State.Now.sizeInBits() - R.Offset) / 8;
  From = std::max(From, Piece.Address);
  To = std::min({To, Piece.Address + Size, Object->Start + Object->Size});
  if (From >= To)
    return;
  uint64_t First = R.Offset / 8 + From - Piece.Address;
  for (uint64_t I = 0, In = From - Object->Start; I < To - From; ++I, ++In) {
    uint8_t Known = Object->Taints[In] & Poison ? 0 : ~Object->Undef[In];
    State.Now.Bytes[First + I] = Object->Bytes[In] & Known;
    State.Now.Known[First + I] = Known;
    State.Taints[First + I] = Object->Live ? Object->Taints[In] : Absent;
  }
  changed(Depth, Instance, First * 8, (To - From) * 8);
}

void Tracker::apply(const Record &R) {
  unsigned Depth = Frames.size() - 1;
  VariableState &State = Frames.back().Variables[R.Instance];
  // A record ends the whole of every piece that it overlaps.
  uint64_t Low = R.Offset, High = R.Offset + R.Size;
  erase_if(State.Pieces, [&](const VariableState::Piece &Old) {
    uint64_t From = Old.From->Offset, To = From + Old.From->Size;
    if (To <= R.Offset || From >= R.Offset + R.Size)
      return false;
    Low = std::min(Low, From);
    High = std::max(High, To);
    return true;
  });
  forget(State, Low, High - Low);
  VariableState::Piece &Piece = State.Pieces.emplace_back(&R, 0);

  RecordContext Context(Machine, R);
  Lane Value;
  if (R.Kind == Record::Copy) {
    Value = Context.operand(0);
    // A constant may be narrower than its variable, as an i1 is for a bool.
    if (isa<ConstantInt>(R.Operands[0]) && Value.width() < R.Size &&
        (Value.width() == 1 || !Value.Bits.isNegative()))
      Value = Value.Bits.zext(std::min<uint64_t>(R.Size, 128));
  } else if (R.Kind != Record::Kill) {
    Location Result = evaluate(R.Operations, Context);
    if (Result.Kind == Location::Memory)
      Piece.Address = Result.Bits.getZExtValue();
    else if (Result.Kind == Location::Value)
      Value = {Result.Bits, Context.Taints};
    if (Narrow == UpperBits::Unspecified && Context.HasNarrowOperand &&
        Result.Kind == Location::Value) {
      Context.FlipUpperBits = true;
      Location Other = evaluate(R.Operations, Context);
      if (Other.Kind != Location::Value ||
          (Other.Bits ^ Result.Bits).countr_zero() <
              std::min<uint64_t>(R.Size, Value.width()))
        Value.Taints |= Unspecified;
    }
    // A debugger extends a computed value that is too short. Whether it extends
    // the sign makes no difference to a value that is not negative.
    if (Narrow == UpperBits::Zero && Value.width() < R.Size &&
        Value.isDefined() && !Value.Bits.isNegative())
      Value = {Value.Bits.zext(std::min<uint64_t>(R.Size, 128)), Value.Taints};
  }

  if (!Value.isPoison()) {
    unsigned Size = std::min<uint64_t>(Value.width(), R.Size);
    State.Now.set(R.Offset, Value.Bits.trunc(Size), ~Value.Undef.trunc(Size));
    setTaints(State, R.Offset, Size,
              Value.Taints |
                  (Value.Undef.isZero() && Size % 8 == 0 ? 0 : Poison));
  }
  if (MemoryObject *Object =
          Piece.Address ? Machine.Mem.find(Piece.Address) : nullptr) {
    if (!is_contained(Object->Watchers, std::pair(Depth, R.Instance)))
      Object->Watchers.emplace_back(Depth, R.Instance);
    refresh(Depth, R.Instance, Piece, 0, ~uint64_t(0));
  }
  changed(Depth, R.Instance, Low, High - Low);
}

} // namespace locfuzz::oracles
