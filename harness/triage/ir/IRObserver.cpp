#include "harness/triage/ir/IRObserver.h"
#include "harness/triage/ir/Flaws.h"
#include "oracles/step/IRStepper.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

namespace locfuzz {

using namespace oracles;

std::string Assignment::print() const {
  std::string Text = isInMemory() ? "in memory at (" : "#dbg_value(";
  raw_string_ostream OS(Text);
  for (const ValueFacts &V : ArrayRef(Values).take_front(OperandCount)) {
    if (V.Opcode != ValueFacts::Constant)
      OS << (V.Opcode == ValueFacts::Argument
                 ? "argument"
                 : Instruction::getOpcodeName(V.Opcode))
         << (isInMemory() ? "" : " = ");
    if (!V.Bits)
      OS << "poison";
    else if (!isInMemory())
      OS << 'i' << V.Bits->getBitWidth() << ' ' << *V.Bits;
    OS << ", ";
  }
  LLVMContext Context;
  DIExpression::get(Context, Expression)->print(OS);
  return Text + ")";
}

bool isRealCall(const Instruction &I) {
  return isa<CallBase>(I) && !isa<IntrinsicInst>(I) && I.getDebugLoc();
}

namespace {
constexpr unsigned MaxValues = 16, MaxLog = 8, MaxWithin = 64;

/// Whether what \p V was computed from still has the values that it had then.
bool isTransparent(const Value *V) {
  return isa<BinaryOperator, CastInst, CmpInst, SelectInst, UnaryOperator,
             FreezeInst, GetElementPtrInst, IntrinsicInst, ExtractElementInst,
             InsertElementInst, ShuffleVectorInst>(V);
}

class ObservedRun final : public IRStepper {
public:
  ObservedRun(Interpreter &Machine, Judge &Verdicts, VariableFilter Filter,
              unsigned LastInterval, ArrayRef<const Mismatch *> Probes,
              Identities &Ids)
      : IRStepper(Machine, Verdicts, std::move(Filter), LastInterval),
        Probes(Probes), Seen(Probes.size()), Ids(Ids) {
    Verdicts.OnReading = [this](const Reading &R) { read(R); };
  }

  ArrayRef<const Mismatch *> Probes;
  std::vector<IRReading> Seen;

private:
  /// What has happened to one variable of one frame.
  struct Past {
    SmallVector<std::shared_ptr<const Assignment>, MaxLog> Log;
    SmallDenseMap<const Leaf *, Writer, 2> Writers;
  };

  void leaving(Activation &Frame) override {
    for (const VariableState &State : Frames.back().Variables)
      Pasts.erase(&State);
    IRStepper::leaving(Frame);
  }
  void stepping(Activation &Frame) override {
    InRecords = true;
    IRStepper::stepping(Frame);
    InRecords = false;
  }
  void changed(unsigned Depth, unsigned Instance, uint64_t Offset,
               uint64_t Size) override;
  void applied(const Record &R) override;
  void read(const Reading &R);

  Identities &Ids;
  /// An entry is erased when its frame ends.
  DenseMap<const VariableState *, Past> Pasts;
  /// A change comes from a record, and not from a write to memory.
  bool InRecords = false;
};

bool overlaps(const Leaf &L, uint64_t Offset, uint64_t Size) {
  return L.Offset < Offset + Size && Offset < L.Offset + L.Size;
}

void ObservedRun::changed(unsigned Depth, unsigned Instance, uint64_t Offset,
                          uint64_t Size) {
  IRStepper::changed(Depth, Instance, Offset, Size);
  if (InRecords)
    return;
  const Instruction *I = Frames.back().Running->step().Source;
  Writer Now{isa<MemIntrinsic, StoreInst>(I) ? Writer::Store : Writer::None,
             Ids.of(I)};
  if (auto *Store = dyn_cast<StoreInst>(I)) {
    const Value *To = Store->getPointerOperand(),
                *Object = getUnderlyingObject(To);
    if (isa<AllocaInst>(Object) && To->stripInBoundsConstantOffsets() != Object)
      Now.Kind = Writer::IndexedStore;
  }
  for (const Mismatch *Probe : Probes)
    if (Probe->Var == Frames[Depth].Records->Instances[Instance].Var &&
        overlaps(*Probe->Part, Offset, Size))
      Pasts[&Frames[Depth].Variables[Instance]].Writers[Probe->Part] = Now;
}

void ObservedRun::applied(const Record &R) {
  const TrackedFrame &Frame = Frames.back();
  const VariableState &State = Frame.Variables[R.Instance];
  auto New = std::make_shared<Assignment>(
      Ids.of(R.Source), Ids.of(R.Before->getParent()), R.Kind,
      ExpressionElements(R.Expression->getElements()), R.Offset, R.Size,
      Interval);
  New->OperandCount = R.Operands.size();
  New->Result = State.Now;
  New->AfterCall = std::count_if(R.Before->getParent()->begin(),
                                 R.Before->getIterator(), isRealCall);

  SmallVector<const Value *, MaxValues> Values{ArrayRef(R.Operands)};
  for (unsigned N = 0; N < Values.size(); ++N) {
    const Value *V = Values[N];
    auto *I = dyn_cast<Instruction>(V);
    ValueFacts Facts{Ids.of(V), I                  ? I->getOpcode()
                                : isa<Argument>(V) ? ValueFacts::Argument
                                                   : ValueFacts::Constant};
    if (auto *Compare = dyn_cast<CmpInst>(V))
      Facts.Variant = Compare->getPredicate();
    else if (auto *Call = dyn_cast<IntrinsicInst>(V))
      Facts.Variant = Call->getIntrinsicID();
    Lanes All = Machine.valueOf(*Frame.Running, V);
    if (!All.empty() && !V->getType()->isAggregateType()) {
      Lane Whole;
      bitCast(All, Whole);
      if (Whole.isDefined())
        Facts.Bits = Whole.Bits;
    }
    if (isTransparent(V) && Values.size() + I->getNumOperands() <= MaxValues)
      for (const Value *Operand : I->operand_values())
        if (!isa<Function>(Operand)) {
          Facts.Operands.push_back(Values.size());
          Values.push_back(Operand);
        }
    New->Values.push_back(std::move(Facts));
  }
  if (R.Kind == Record::Computed)
    New->Flaw = findFlaw(R.Operations, Machine.DL.getPointerSizeInBits(), *New);

  auto &Log = Pasts[&State].Log;
  if (Log.size() == MaxLog * 4)
    Log.erase(Log.begin(), Log.begin() + MaxLog);
  Log.push_back(New);
  for (auto [Probe, Out] : zip(Probes, Seen))
    if (!Probe->When.AtCall && Probe->When.Interval == Interval &&
        Probe->Var == Frame.Records->Instances[R.Instance].Var &&
        overlaps(*Probe->Part, R.Offset, R.Size) &&
        Out.Within.size() < MaxWithin)
      Out.Within.push_back(New);
}

void ObservedRun::read(const Reading &R) {
  for (auto [Probe, Out] : zip(Probes, Seen)) {
    // The call before a stop between calls shows the value that the interval
    // starts with.
    bool Opens = !Probe->When.AtCall && R.When.AtCall &&
                 R.When.Interval + 1 == Probe->When.Interval;
    bool Same = R.When.AtCall == Probe->When.AtCall &&
                R.When.Interval == Probe->When.Interval;
    if (R.Part != Probe->Part || (!Opens && !Same))
      continue;
    IRReading::StateTy State =
        R.Result == Verdict::Unavailable ? IRReading::Unavailable
        : R.isWrong() && (Same || R.Shown == Probe->Shown) ? IRReading::Wrong
                                                           : IRReading::Right;
    // Of several frames or moments, the one most like the probe counts.
    if (State < Out.State ||
        (Out.State == IRReading::Wrong &&
         (Out.Shown == Probe->Shown || R.Shown != Probe->Shown)))
      continue;
    const Past &Before = Pasts[static_cast<const VariableState *>(R.Origin)];
    Out.State = State;
    Out.Shown = R.Shown;
    Out.Timing = R.Result;
    Out.Written = Before.Writers.lookup(R.Part);
    Out.Log.clear();
    for (const auto &Entry : Before.Log)
      if (overlaps(*R.Part, Entry->Offset, Entry->Size))
        Out.Log.push_back(Entry);
  }
}

VariableFilter filterFor(const VariableTable &Table,
                         ArrayRef<const Mismatch *> Probes) {
  return [&Table, Probes](const DILocalVariable &Node) -> const Variable * {
    for (const Mismatch *Probe : Probes)
      if (Probe->Var->Line == Node.getLine() &&
          Probe->Var->Name == Node.getName() && Table.find(Node) == Probe->Var)
        return Probe->Var;
    return nullptr;
  };
}

} // namespace

std::vector<IRReading> IRObserver::observe(const Module &M,
                                           ArrayRef<const Mismatch *> Probes) {
  const Reference &Ref = Verdicts.Ref;
  unsigned Last = 0;
  for (const Mismatch *Probe : Probes)
    Last = std::max(Last, Probe->When.Interval);
  Interpreter Machine(
      M, {.MaxSteps = 10'000 + 10 * Ref.Steps, .AllowUnspecified = true});
  Verdicts.forget();
  ObservedRun Run(Machine, Verdicts, filterFor(Ref.Variables, Probes), Last,
                  Probes, Ids);
  // After a whole run, a variable that was never read is unavailable. After a
  // run that fails it stays NotRun, though what was read by then still stands.
  if (!errorToBool(Run.run()) && !Run.Diverged)
    for (IRReading &Each : Run.Seen)
      Each.State = std::max(Each.State, IRReading::Unavailable);
  return std::move(Run.Seen);
}

RecordIndex IRObserver::index(const Module &M,
                              ArrayRef<const Mismatch *> Probes) {
  RecordIndex Result;
  VariableFilter Wanted = filterFor(Verdicts.Ref.Variables, Probes);
  for (const Function &F : M) {
    for (const Instruction &I : instructions(F)) {
      for (const DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange())) {
        const Variable *Var = Wanted(*R.getVariable());
        if (!Var)
          continue;
        Result.Expressions[Ids.of(&R)] =
            ExpressionElements(R.getExpression()->getElements());
        for (const DIExpression::ExprOperand &Op :
             R.getExpression()->expr_ops())
          Result.Operators.insert({Var, Op.getOp()});
        SmallVector<const Value *, MaxValues> Values(R.location_ops());
        for (unsigned N = 0; N < std::min<size_t>(Values.size(), 4 * MaxValues);
             ++N)
          if (isTransparent(Values[N])) {
            Result.Opcodes.insert(
                {Var, cast<Instruction>(Values[N])->getOpcode()});
            append_range(Values, cast<User>(Values[N])->operand_values());
          }
      }
    }
  }
  return Result;
}

bool shows(const IRReading &Seen, const Mismatch &Probe) {
  // Memory and the upper bits of registers hold other garbage in a real run.
  const Assignment *Cause = Seen.inForce();
  return Seen.State == IRReading::Wrong &&
         ((Seen.Shown & Probe.Available) == Probe.Shown ||
          Probe.Part->Reads == Leaf::Pointer ||
          (Cause && (Cause->isInMemory() || Cause->Flaw)));
}

} // namespace locfuzz
