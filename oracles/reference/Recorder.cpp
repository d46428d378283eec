// Runs the input IR and records the reference.
#include "oracles/reference/Reference.h"
#include "oracles/reference/Tracker.h"
#include "support/Undecided.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include <tuple>
#include <vector>

namespace locfuzz::oracles {
namespace {

constexpr int64_t MaxRecordedBytes = 400 << 20;

/// The state that a leaf has been in since it last changed.
struct LeafState {
  /// A leaf is missing outside its lifetime, and not judged while it is poison
  /// or left to the compiler.
  enum KindTy : uint8_t { Missing, Unassigned, NotJudged, Known };
  KindTy Kind = Missing;
  uint64_t Value = 0;
  /// The interval in which it changed, and Activation::Branches at that time.
  unsigned Since = 0;
  uint64_t Branches = 0;
};

LeafState::KindTy classify(const VariableState &State, const Leaf &L) {
  uint8_t Taints = State.taints(L);
  if (Taints & Absent)
    return LeafState::Missing;
  if (Taints & ~(L.Reads == Leaf::Pointer ? Address : 0))
    return LeafState::NotJudged;
  if (!State.Now.known(L.Offset, L.Size).isAllOnes())
    return LeafState::Unassigned;
  // A large number made into a pointer could be mistaken for an object.
  if (L.Reads == Leaf::Pointer && !Taints &&
      State.Now.value(L.Offset, L.Size).ugt(0xffff))
    return LeafState::NotJudged;
  return LeafState::Known;
}

class Recorder final : public Tracker {
public:
  Recorder(Interpreter &Machine, Reference &Ref)
      : Tracker(
            Machine, Ref.Variables,
            [&Ref](const DILocalVariable &V) { return Ref.Variables.find(V); },
            UpperBits::Unspecified),
        Ref(Ref) {}

  void entered(Activation &Frame) override;
  void leaving(Activation &Frame) override;
  void calling(const ExternalCall &Call) override;

  /// Closes the frames that are still open because the program called exit.
  void finish() {
    while (!Frames.empty())
      leaving(*Frames.back().Running);
  }

private:
  struct InstanceLog {
    std::vector<History> *Histories = nullptr;
    SmallVector<LeafState, 1> Leaves;
    /// The latest copy, or null if the variable has changed since.
    const Contents *Saved = nullptr;
  };
  struct FrameLog {
    unsigned Context;
    std::vector<InstanceLog> Instances;
    /// The latest snapshot, and the position at which it was taken.
    const FrameSnapshot *Saved = nullptr;
    unsigned SavedAt = 0;
  };

  void changed(unsigned Depth, unsigned Instance, uint64_t Offset,
               uint64_t Size) override;
  InstanceLog &logOf(unsigned Depth, unsigned Index);
  bool mayPointToOriginal(uint64_t Pointer, unsigned Depth);
  void markMissingVariables(bool Entered = false);
  void close(History &Log, const LeafState &Old, const Activation &Frame);
  unsigned context(unsigned Parent, unsigned Function, unsigned CallLine);
  unsigned inlinedContext(unsigned Physical, const DILocalScope *Scope,
                          const DILocation *InlinedAt);
  const Contents *save(unsigned Depth, unsigned Instance);
  const FrameSnapshot *snapshot();
  void charge(int64_t Bytes) {
    if ((Recorded += Bytes) > MaxRecordedBytes)
      Machine.Mem.fail(Reason::MemoryLimit,
                       "the reference needs more than 400 MiB");
  }
  unsigned interval() const { return Ref.Calls.size(); }

  Reference &Ref;
  std::vector<FrameLog> Logs;
  DenseMap<std::tuple<unsigned, unsigned, unsigned>, unsigned> ContextIds;
  unsigned OpaqueCalls = 0;
  int64_t Recorded = 0;
};

unsigned Recorder::context(unsigned Parent, unsigned Function,
                           unsigned CallLine) {
  auto [It, New] = ContextIds.try_emplace({Parent, Function, CallLine});
  if (!New)
    return It->second;
  for (unsigned Up = Parent; Up != Reference::NoContext;
       Up = Ref.Contexts[Up].Parent)
    if (Ref.Contexts[Up].Function == Function) {
      if (Function != VariableTable::Unknown)
        Ref.Recursive[Function] = true;
      return It->second = Up;
    }
  charge(sizeof(CallContext) * 4);
  Ref.Contexts.push_back({Parent, Function, CallLine});
  return It->second = Ref.Contexts.size() - 1;
}

unsigned Recorder::inlinedContext(unsigned Physical, const DILocalScope *Scope,
                                  const DILocation *InlinedAt) {
  if (!InlinedAt)
    return Physical;
  return context(inlinedContext(Physical, InlinedAt->getScope(),
                                InlinedAt->getInlinedAt()),
                 Table.function(Scope->getSubprogram()->getName()),
                 InlinedAt->getLine());
}

void Recorder::entered(Activation &Frame) {
  unsigned Parent = Reference::NoContext, Line = 0;
  if (!Frames.empty()) {
    Parent = Logs.back().Context;
    if (const DILocation *At =
            Frames.back().Running->step().Source->getDebugLoc()) {
      Parent = inlinedContext(Parent, At->getScope(), At->getInlinedAt());
      Line = At->getLine();
    }
  }
  Tracker::entered(Frame);
  Logs.push_back({context(Parent, Frames.back().Records->Function, Line)});
  Logs.back().Instances.resize(Frames.back().Variables.size());
  markMissingVariables(/*Entered=*/true);
}

/// Marks as unsettled the innermost frame's variables that do not exist yet.
/// All activations of a function share one history. Without the mark, such a
/// variable would be compared with the values that it had in the previous
/// activation or, if the function is recursive, in any other.
void Recorder::markMissingVariables(bool Entered) {
  if (Frames.empty() ||
      Frames.back().Records->Function == VariableTable::Unknown ||
      (!Entered && !Ref.Recursive[Frames.back().Records->Function]))
    return;
  for (unsigned Index = 0; Index < Logs.back().Instances.size(); ++Index) {
    InstanceLog &Log = logOf(Logs.size() - 1, Index);
    for (auto [Past, Now] : zip(*Log.Histories, Log.Leaves))
      if (Now.Kind == LeafState::Missing)
        Past.Unsettled.add(interval(), interval());
  }
}

void Recorder::close(History &Log, const LeafState &Old,
                     const Activation &Frame) {
  unsigned Now = interval();
  if (Old.Kind == LeafState::Missing)
    return Log.Unsettled.add(Now, Now);
  Log.Alive.add(Old.Since, Now);
  if (Old.Kind == LeafState::Known)
    charge(Log.add({Old.Value, Old.Since, Now}) *
           int64_t(sizeof(History::Span)));
  else if (Old.Kind == LeafState::Unassigned && Old.Branches == Frame.Branches)
    Log.Unsettled.add(Old.Since, Now);
  else
    Log.Open.add(Old.Since, Now);
}

Recorder::InstanceLog &Recorder::logOf(unsigned Depth, unsigned Index) {
  InstanceLog &Log = Logs[Depth].Instances[Index];
  if (Log.Histories)
    return Log;
  const Instance &Which = Frames[Depth].Records->Instances[Index];
  size_t Leaves = Which.Var->Leaves.size();
  Log.Histories =
      &Ref.Histories[{inlinedContext(Logs[Depth].Context,
                                     Which.Node->getScope(), Which.InlinedAt),
                      Which.Var->Id}];
  if (Log.Histories->empty())
    charge(Leaves * sizeof(History));
  Log.Histories->resize(Leaves);
  Log.Leaves.resize(Leaves);
  return Log;
}

/// If a local is an unchanged copy of other memory, the optimiser may pass that
/// memory in its place to a function that only reads it. A pointer to the local
/// in a deeper frame then has two right values.
bool Recorder::mayPointToOriginal(uint64_t Pointer, unsigned Depth) {
  MemoryObject *Object = Machine.Mem.find(Pointer);
  // An object's depth counts from 1, and the recorder's from 0.
  return Object && Object->IsCopy && Object->Depth && Object->Depth <= Depth;
}

void Recorder::changed(unsigned Depth, unsigned Index, uint64_t Offset,
                       uint64_t Size) {
  const TrackedFrame &Frame = Frames[Depth];
  const VariableState &State = Frame.Variables[Index];
  ArrayRef<Leaf> Leaves = Frame.Records->Instances[Index].Var->Leaves;
  InstanceLog &Log = logOf(Depth, Index);
  Log.Saved = nullptr;
  Logs[Depth].Saved = nullptr;

  const Leaf *First = partition_point(
      Leaves, [&](const Leaf &L) { return L.Offset + 128 <= Offset; });
  for (const Leaf *L = First; L != Leaves.end() && L->Offset < Offset + Size;
       ++L) {
    if (L->Offset + L->Size <= Offset)
      continue;
    LeafState New{classify(State, *L), 0, interval(), Frame.Running->Branches};
    if (New.Kind == LeafState::Known)
      New.Value = State.Now.value(L->Offset, L->Size).getRawData()[0];
    if (New.Kind == LeafState::Known && L->Reads == Leaf::Pointer &&
        mayPointToOriginal(New.Value, Depth))
      New = {LeafState::NotJudged, 0, New.Since, New.Branches};
    LeafState &Old = Log.Leaves[L - Leaves.begin()];
    if (Old.Kind == New.Kind && Old.Value == New.Value)
      continue;
    History &Past = (*Log.Histories)[L - Leaves.begin()];
    close(Past, Old, *Frame.Running);
    if (New.Kind == LeafState::Missing)
      Past.Unsettled.add(interval(), interval());
    Old = New;
  }
}

void Recorder::leaving(Activation &Frame) {
  for (InstanceLog &Log : Logs.back().Instances)
    for (auto [I, Old] : enumerate(Log.Leaves))
      if (Old.Kind != LeafState::Missing)
        close((*Log.Histories)[I], Old, Frame);
  Logs.pop_back();
  Tracker::leaving(Frame);
  markMissingVariables();
}

const Contents *Recorder::save(unsigned Depth, unsigned Index) {
  InstanceLog &Log = Logs[Depth].Instances[Index];
  if (Log.Saved)
    return Log.Saved;
  const Variable &Var = *Frames[Depth].Records->Instances[Index].Var;
  const Contents &Now = Frames[Depth].Variables[Index].Now;
  Contents &Copy = Ref.ContentsStorage.emplace_back();
  Copy.reset(Var.Size);
  for (auto [L, State] : zip(Var.Leaves, Log.Leaves))
    if (State.Kind == LeafState::Known)
      Copy.set(L.Offset, Now.value(L.Offset, L.Size));
  // If one member of a union cannot be judged, nor can the bits that it shares.
  for (auto [L, State] : zip(Var.Leaves, Log.Leaves))
    if (State.Kind == LeafState::NotJudged)
      Copy.set(L.Offset, APInt(L.Size, 0), APInt(L.Size, 0));
  charge(sizeof(Contents) + 2 * Var.Size);
  return Log.Saved = &Copy;
}

const FrameSnapshot *Recorder::snapshot() {
  const FrameSnapshot *Caller = nullptr;
  bool Same = true;
  for (auto [Depth, Log] : enumerate(Logs)) {
    const TrackedFrame &Frame = Frames[Depth];
    Same &= Log.Saved && Log.SavedAt == Frame.Running->Position;
    if (Same) {
      Caller = Log.Saved;
      continue;
    }
    const Instruction &Call = *Frame.Running->step().Source;
    ArrayRef<LogicalFrame> Logicals = Frame.Records->framesAt(Call);
    for (const LogicalFrame &Logical : Logicals) {
      const DILocation *At = &Logical == &Logicals.back()
                                 ? Call.getDebugLoc().get()
                                 : (&Logical + 1)->InlinedAt;
      FrameSnapshot &New = Ref.FrameStorage.emplace_back(
          Caller, Logical.Function, At ? At->getLine() : 0);
      New.Variables.reserve(Logical.Instances.size());
      for (unsigned Index : Logical.Instances)
        New.Variables.emplace_back(Frame.Records->Instances[Index].Var,
                                   save(Depth, Index));
      charge(sizeof(New) + New.Variables.size_in_bytes());
      Caller = &New;
    }
    Log.Saved = Caller;
    Log.SavedAt = Frame.Running->Position;
  }
  // Each frame is judged at each call, so deep stacks count as more steps.
  Machine.Mem.Traffic += 32 * Logs.size();
  return Caller;
}

void Recorder::calling(const ExternalCall &Call) {
  const DebugLoc &At = Call.Call.getDebugLoc();
  SyncCall Sync{Ref.Externals.find(Call.Callee.getName())->first(), Call.Kind,
                Call.Kind == ExternalKind::Opaque ? ++OpaqueCalls : 0,
                At ? At.getLine() : 0};
  if (FunctionType *Type = Call.Call.getFunctionType(); Type->isVarArg())
    Sync.FixedArguments = Type->getNumParams();
  for (auto [I, L] : enumerate(Call.Arguments)) {
    CallArgument &Argument = Sync.Arguments.emplace_back(
        L.word(), L.width(),
        Call.Call.getArgOperand(I)->getType()->isFloatingPointTy(),
        L.Undef.isZero() && !L.Taints);
    MemoryObject *Object =
        L.Taints == Address ? Machine.Mem.find(L.word()) : nullptr;
    if (Object && !Object->Symbol && Call.Kind == ExternalKind::Opaque &&
        !Call.Call.doesNotCapture(I)) {
      Argument.ObjectStart = Object->Start;
      Argument.ObjectSize = Object->Size;
    }
  }
  Sync.Innermost = snapshot();
  charge(sizeof(Sync) + Sync.Arguments.size_in_bytes());
  Ref.Calls.push_back(std::move(Sync));
  markMissingVariables();
}

} // namespace

Expected<std::unique_ptr<Reference>>
recordReference(const Module &M, const RunOptions &Options) {
  auto Ref = std::make_unique<Reference>(M);
  Interpreter Machine(M, Options);
  Ref->PointerBits = Machine.DL.getPointerSizeInBits();
  Ref->Entry = Options.Entry;
  Ref->Recursive.resize(Ref->Variables.functionCount());
  for (const GlobalObject &G : M.global_objects()) {
    uint64_t Start = Machine.globals().lookup(&G);
    if (!Start)
      continue;
    Ref->Globals.push_back(
        {Start, Machine.Mem.find(Start)->Size, G.getName().str()});
    if (!G.isDeclarationForLinker())
      continue;
    auto *F = dyn_cast<Function>(&G);
    Ref->Externals[G.getName()] =
        F ? External{classifyExternal(*F), std::nullopt, standInSignature(*F)}
          : External{ExternalKind::Unsupported, Ref->Globals.back().Size};
  }

  Recorder Observer(Machine, *Ref);
  Expected<Lanes> Result = Machine.run(Observer);
  if (!Result)
    return Result.takeError();
  Observer.finish();
  if (Result->size() == 1 && Result->front().Undef.isZero() &&
      !Result->front().Taints &&
      M.getFunction(Options.Entry)->getReturnType()->isIntegerTy(32))
    Ref->Result = Result->front().Bits;
  Ref->Steps = Machine.steps();
  for (auto &[Key, Leaves] : Ref->Histories)
    for (History &Log : Leaves)
      Log.sort();
  return Ref;
}

} // namespace locfuzz::oracles
