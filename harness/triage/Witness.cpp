#include "harness/triage/Witness.h"
#include "harness/triage/Flaws.h"
#include "oracles/step/IRStepper.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

namespace locfuzz {

using namespace oracles;

std::string Assignment::print() const {
  std::string Text = Is == Record::InMemory ? "in memory at (" : "#dbg_value(";
  raw_string_ostream OS(Text);
  for (const ValueFacts &V : ArrayRef(Values).take_front(OperandCount)) {
    if (V.Opcode != ValueFacts::Constant)
      OS << (V.Opcode == ValueFacts::Argument
                 ? "argument"
                 : Instruction::getOpcodeName(V.Opcode))
         << (Is == Record::InMemory ? "" : " = ");
    if (!V.Bits)
      OS << "poison";
    else if (Is != Record::InMemory)
      OS << 'i' << V.Bits->getBitWidth() << ' ' << *V.Bits;
    OS << ", ";
  }
  LLVMContext Context;
  DIExpression::get(Context, Elements)->print(OS);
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

class Observer final : public IRStepper {
public:
  Observer(Interpreter &Machine, Judge &Verdicts, VariableFilter Filter,
           unsigned LastInterval, ArrayRef<const Mismatch *> Probes)
      : IRStepper(Machine, Verdicts, std::move(Filter), LastInterval),
        Probes(Probes), Seen(Probes.size()) {
    Verdicts.OnReading = [this](const Reading &R) { read(R); };
  }

  ArrayRef<const Mismatch *> Probes;
  std::vector<Sighting> Seen;

private:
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

  DenseMap<const VariableState *, Past> Pasts;
  bool InRecords = false;
};

bool overlaps(const Leaf &L, uint64_t Offset, uint64_t Size) {
  return L.Offset < Offset + Size && Offset < L.Offset + L.Size;
}

void Observer::changed(unsigned Depth, unsigned Instance, uint64_t Offset,
                       uint64_t Size) {
  IRStepper::changed(Depth, Instance, Offset, Size);
  if (InRecords)
    return;
  const Instruction *I = Frames.back().Running->step().Source;
  Writer Now{isa<MemIntrinsic, StoreInst>(I) ? Writer::Store : Writer::None, I};
  if (auto *Store = dyn_cast<StoreInst>(I)) {
    const Value *To = Store->getPointerOperand(),
                *Object = getUnderlyingObject(To);
    if (isa<AllocaInst>(Object) && To->stripInBoundsConstantOffsets() != Object)
      Now.Is = Writer::IndexedStore;
  }
  for (const Mismatch *Probe : Probes)
    if (Probe->Var == Frames[Depth].Records->Instances[Instance].Var &&
        overlaps(*Probe->Part, Offset, Size))
      Pasts[&Frames[Depth].Variables[Instance]].Writers[Probe->Part] = Now;
}

void Observer::applied(const Record &R) {
  const TrackedFrame &Frame = Frames.back();
  const VariableState &State = Frame.Variables[R.Instance];
  auto New =
      std::make_shared<Assignment>(R.Source, R.Before->getParent(), R.Kind,
                                   R.Expression, R.Offset, R.Size, Interval);
  New->OperandCount = R.Operands.size();
  New->Result = State.Now;
  New->AfterCall = std::count_if(R.Before->getParent()->begin(),
                                 R.Before->getIterator(), isRealCall);
  append_range(New->Elements, R.Expression->getElements());

  SmallVector<const Value *, MaxValues> Values{ArrayRef(R.Operands)};
  for (unsigned N = 0; N < Values.size(); ++N) {
    const Value *V = Values[N];
    auto *I = dyn_cast<Instruction>(V);
    ValueFacts Facts{V, I                  ? I->getOpcode()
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
    findFlaw(R.Operations, Machine.DL.getPointerSizeInBits(), *New);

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

void Observer::read(const Reading &R) {
  for (auto [Probe, Out] : zip(Probes, Seen)) {
    // What a stop between calls starts from is seen at the call before it.
    bool Opens = !Probe->When.AtCall && R.When.AtCall &&
                 R.When.Interval + 1 == Probe->When.Interval;
    bool Same = R.When.AtCall == Probe->When.AtCall &&
                R.When.Interval == Probe->When.Interval;
    if (R.Part != Probe->Part || (!Opens && !Same))
      continue;
    Sighting::State Is =
        R.Result == Verdict::Unavailable ? Sighting::Unavailable
        : R.isWrong() && (Same || R.Shown == Probe->Shown) ? Sighting::Wrong
                                                           : Sighting::Right;
    // Of several frames or moments, the one most like the probe counts.
    if (Is < Out.Is || (Out.Is == Sighting::Wrong &&
                        (Out.Shown == Probe->Shown || R.Shown != Probe->Shown)))
      continue;
    const Past &Before = Pasts[static_cast<const VariableState *>(R.Origin)];
    Out.Is = Is;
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

std::vector<Sighting> Witness::observe(const Module &M,
                                       ArrayRef<const Mismatch *> Probes) {
  const Reference &Ref = Verdicts.Ref;
  unsigned Last = 0;
  for (const Mismatch *Probe : Probes)
    Last = std::max(Last, Probe->When.Interval);
  Interpreter Machine(
      M, {.MaxSteps = 10'000 + 10 * Ref.Steps, .AllowUnspecified = true});
  Verdicts.forget();
  Observer Run(Machine, Verdicts, filterFor(Ref.Variables, Probes), Last,
               Probes);
  // Up to where the IR cannot be run, what was seen still stands.
  if (!errorToBool(Run.run()) && !Run.Diverged)
    for (Sighting &Each : Run.Seen)
      Each.Is = std::max(Each.Is, Sighting::Unavailable);
  return std::move(Run.Seen);
}

RecordCensus Witness::census(const Module &M,
                             ArrayRef<const Mismatch *> Probes) const {
  RecordCensus Result;
  VariableFilter Wanted = filterFor(Verdicts.Ref.Variables, Probes);
  for (const Function &F : M) {
    for (const Instruction &I : instructions(F)) {
      for (const DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange())) {
        const Variable *Var = Wanted(*R.getVariable());
        if (!Var)
          continue;
        Result.Records[&R] = R.getExpression();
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

bool shows(const Sighting &Seen, const Mismatch &Probe) {
  // Memory and the upper bits of registers hold other garbage in a real run.
  const Assignment *Cause = Seen.inForce();
  return Seen.Is == Sighting::Wrong &&
         ((Seen.Shown & Probe.Available) == Probe.Shown ||
          Probe.Part->Reads == Leaf::Pointer ||
          (Cause && (Cause->Is == Record::InMemory || !Cause->Flaw.empty())));
}

} // namespace locfuzz
