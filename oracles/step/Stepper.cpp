#include "oracles/step/Stepper.h"
#include "oracles/emulate/Execution.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include <memory>
#include <utility>

namespace locfuzz::oracles {
namespace {

/// After this many variables have been read between calls (a large one counts
/// as several), only the first few visits to each instruction are judged.
constexpr uint64_t FullBudget = 4'000'000;
constexpr unsigned VisitsOverBudget = 4;
/// No target passes an argument in a register with a higher DWARF number.
constexpr unsigned MaxEntryRegister = 272;
/// An entry value is traced back through at most this many callers.
constexpr unsigned MaxEntryValueDepth = 64;

/// What is in scope at one instruction.
struct Place {
  struct Frame {
    unsigned Site, Line;
    SmallVector<std::pair<const Variable *, const LocationEntry *>, 0> Locals;
  };

  const DebugInfo::Subprogram *Function = nullptr;
  /// The function, and then each call that is inlined here.
  SmallVector<Frame, 1> Frames;
  /// How many leaves are in scope, and what reading them takes from the budget.
  unsigned Leaves = 0, Cost = 0;
  unsigned Visits = 0;
  bool InPrologue = false;
};

class Stepper final : public Execution {
public:
  Stepper(Cpu &Processor, const Image &Program, const DebugInfo &Info,
          const Survey &FirstRun, Judge &Verdicts)
      : Execution(Processor, Program, Verdicts.Ref), Info(Info),
        FirstRun(FirstRun), Verdicts(Verdicts), Places(Program.Code.size()) {}

  StepOptions Options;
  /// The run has entered a function that both the DWARF and the reference know.
  bool RanDescribedCode = false;

private:
  /// The program as seen from the frame at one depth.
  struct View final : FrameContext {
    View(Stepper &Run, unsigned Depth) : Run(Run), Depth(Depth) {
      AddressBits = Run.Ref.PointerBits;
    }

    bool isInnermost() const { return Depth + 1 == Run.Stack.size(); }
    /// An outer frame is at its call, so this gives an address inside that
    /// instruction.
    uint64_t address() const {
      return isInnermost() ? Run.LastAddress
                           : Run.Stack[Depth + 1].ReturnAddress - 1;
    }

    const uint8_t *memory(uint64_t Address, uint64_t Size) override {
      return Run.Processor.memory(Address, Size);
    }
    std::optional<APInt> readRegister(unsigned Number) override {
      if (isInnermost() && !Run.InCallee)
        return Run.Processor.read(Number);
      ArrayRef<unsigned> Kept = Run.Convention.CalleeSaved;
      const unsigned *It = find(Kept, Number);
      if (It == Kept.end())
        return {};
      return APInt(
          std::min(Run.Program.Machine->Emulator->Describe(Number).Bits, 64U),
          isInnermost() ? Run.Processor.word(Number)
          : Number == Run.Convention.StackPointer
              ? Run.Stack[Depth + 1].CallerStack
              : Run.Saved[(Depth + 1) * Kept.size() + (It - Kept.begin())]);
    }
    std::optional<uint64_t> callFrameAddress() override {
      return Run.Stack[Depth].CallerStack;
    }
    std::optional<uint64_t> frameBase() override {
      if (std::exchange(AskedForBase, true))
        return Base;
      if (const auto *Function = Run.placeAt(address()).Function)
        if (Location Found = Function->FrameBase.locate(*this);
            Found.Kind > Location::Meaningless)
          Base = Found.Bits.getLimitedValue();
      return Base;
    }
    std::optional<APInt> entryValue(unsigned Register) override {
      if (Run.Options.TrueEntryValues) {
        auto It = Run.OnEntry.find({Depth, Register});
        return It == Run.OnEntry.end() ? std::nullopt : It->second;
      }
      const Frame &Own = Run.Stack[Depth];
      const DebugInfo::CallSite *Site = Run.Info.callSite(Own.ReturnAddress);
      if (!Site || Own.Replaced || !Depth ||
          Run.Stack.size() - Depth > MaxEntryValueDepth)
        return {};
      View Caller(Run, Depth - 1);
      for (const auto &[Number, Value] : Site->Parameters)
        if (Number == Register)
          if (Location Found = Value.locate(Caller);
              Found.Kind > Location::Meaningless) {
            CallSiteValue =
                Caller.CallSiteValue ? Caller.CallSiteValue : &Value;
            return Found.Bits;
          }
      return {};
    }

    Stepper &Run;
    unsigned Depth;
    bool AskedForBase = false;
    std::optional<uint64_t> Base;
  };

  void entered() override {
    for (unsigned Register = 0;
         Options.TrueEntryValues && Register < MaxEntryRegister; ++Register)
      OnEntry[{Stack.size() - 1, Register}] = Processor.read(Register);
    // A tail call leaves the caller's registers as it found them.
    if (Stack.back().Replaced)
      return;
    Saved.resize((Stack.size() - 1) * Convention.CalleeSaved.size());
    for (unsigned Register : Convention.CalleeSaved)
      Saved.push_back(Processor.word(Register));
  }

  void stepping(uint64_t Address) override;
  Place &placeAt(uint64_t Address);
  void show(unsigned Depth);

  const DebugInfo &Info;
  const Survey &FirstRun;
  Judge &Verdicts;
  std::vector<std::unique_ptr<Place>> Places;
  /// For each frame, the callee-saved registers on entry.
  std::vector<uint64_t> Saved;
  /// Each register on entry, by depth and number. Only for TrueEntryValues.
  DenseMap<std::pair<unsigned, unsigned>, std::optional<APInt>> OnEntry;
  /// The first ShownCount are in use. The rest are kept to reuse their memory.
  std::vector<ShownFrame> Shown;
  unsigned ShownCount = 0;
  /// The debugger is stopped inside the function that is about to be called,
  /// where the registers that it may overwrite are lost.
  bool InCallee = false;
  /// How much of FullBudget has been used.
  uint64_t Spent = 0;
};

Place &Stepper::placeAt(uint64_t Address) {
  std::unique_ptr<Place> &Here = Places[Address - layout::Code.Start];
  if (Here)
    return *Here;
  Here = std::make_unique<Place>(Info.subprogramAt(Address));
  unsigned Site = Judge::NoSite;
  for (const DebugInfo::Scope *Scope = Here->Function; Scope;) {
    if (Scope->Function) {
      if (!Here->Frames.empty())
        Here->Frames.back().Line = Scope->CallLine;
      Site = Verdicts.site(Site, *Scope->Function, Scope->CallLine);
      Here->Frames.push_back({Site});
    }
    for (const DebugInfo::Local &Local : Scope->Locals) {
      Here->Frames.back().Locals.emplace_back(Local.Var, Local.at(Address));
      Here->Leaves += Local.Var->Leaves.size();
      Here->Cost += 1 + Local.Var->Size / 64;
    }
    auto Inner = find_if(Scope->Children, [&](const DebugInfo::Scope &Child) {
      return Child.contains(Address);
    });
    Scope = Inner == Scope->Children.end() ? nullptr : &*Inner;
  }
  if (Here->Function) {
    Here->Frames.back().Line = Here->Function->lineAt(Address);
    Here->InPrologue = Here->Function->Prologue.contains(Address);
    RanDescribedCode |= Here->Function->Function != VariableTable::Unknown;
  }
  return *Here;
}

/// Appends the logical frames of the frame at \p Depth to Shown.
void Stepper::show(unsigned Depth) {
  View Context(*this, Depth);
  if (Options.OnFrame)
    Options.OnFrame(
        {Interval, InCallee, LastAddress, placeAt(LastAddress).Visits},
        Context.address(), Context);
  for (const Place::Frame &Frame : placeAt(Context.address()).Frames) {
    Shown.resize(std::max<size_t>(Shown.size(), ++ShownCount));
    ShownFrame &Out = Shown[ShownCount - 1];
    Out.Site = Frame.Site;
    Out.Line = Frame.Line;
    Out.Address = Context.address();
    Out.Variables.resize(Frame.Locals.size());
    for (auto [Local, Variable] : zip(Frame.Locals, Out.Variables)) {
      auto [Var, Entry] = Local;
      Variable.Var = Var;
      Variable.Origin = Entry;
      Variable.InMemory = Variable.InPieces = false;
      Variable.Value.reset(Var->Size);
      if (Entry && !readVariable(*Entry, Context, Variable))
        ++Verdicts.Counts.NotJudged[Tally::Expression];
    }
  }
}

void Stepper::stepping(uint64_t Address) {
  Place &Here = placeAt(Address);
  ++Here.Visits;
  bool AtCall = Interval < FirstRun.Calls.size() &&
                FirstRun.Calls[Interval].Step == Steps;
  // A tail call is the last instruction of an epilogue.
  bool InPrologueOrEpilogue =
      FirstRun.Epilogue[Address - layout::Code.Start] ||
      (AtCall ? FirstRun.Calls[Interval].IsTailCall : Here.InPrologue);
  if (InPrologueOrEpilogue)
    Verdicts.Counts.NotJudged[Tally::FrameEdge] += Here.Leaves;

  if (AtCall) {
    SaveAndRestore Stopped(InCallee, true);
    ShownCount = 0;
    for (unsigned Depth = 0; Depth < Stack.size() - InPrologueOrEpilogue;
         ++Depth)
      show(Depth);
    Verdicts.atCall({Interval, true, Address, Here.Visits},
                    ArrayRef(Shown).take_front(ShownCount));
  }
  if (InPrologueOrEpilogue || !Here.Leaves)
    return;
  if (Here.Visits > VisitsOverBudget && Spent > FullBudget) {
    Verdicts.Counts.NotJudged[Tally::Budget] += Here.Leaves;
    return;
  }
  Spent += Here.Cost;
  ShownCount = 0;
  show(Stack.size() - 1);
  Verdicts.betweenCalls({Interval, false, Address, Here.Visits},
                        ArrayRef(Shown).take_front(ShownCount));
}

} // namespace

Error stepProgram(const Image &Program, const DebugInfo &Info,
                  const Survey &FirstRun, Judge &Verdicts,
                  StepOptions Options) {
  Expected<Cpu &> Processor = Cpu::withCode(Program);
  if (!Processor)
    return Processor.takeError();
  Verdicts.Addresses = FirstRun.Addresses;
  Stepper Run(*Processor, Program, Info, FirstRun, Verdicts);
  Run.Options = Options;
  if (Error E = Run.run())
    return E;
  if (Run.RanDescribedCode)
    Verdicts.atEnd();
  return Error::success();
}

} // namespace locfuzz::oracles
