#include "harness/triage/ir/Search.h"
#include "harness/compile/BackEnd.h"
#include "harness/compile/Optimiser.h"
#include "harness/triage/ir/Classify.h"
#include "oracles/step/IRStepper.h"
#include "llvm/IR/InstIterator.h"
#include <cmath>

namespace locfuzz {
namespace {

using namespace oracles;

/// A program that costs more interpreter steps than this is not run after each
/// change. Later rounds of the search look into the gaps.
constexpr uint64_t CheapRun = 20'000;

/// The search for one suspect.
struct Progress {
  Suspect *Wrong;
  /// The guilty change is in (Low, High].
  unsigned Low = 0, High = ~0U;
  bool Open = true;

  /// In the current round: the latest reading, the change after which it was
  /// taken, and the last pair of such changes between which it turned wrong.
  IRReading Latest;
  std::shared_ptr<const RecordIndex> Records;
  unsigned LookedAt = 0;
  std::optional<std::pair<unsigned, unsigned>> Turn;
};

bool mentions(const Function &F, StringRef Name) {
  if (F.getSubprogram() && F.getSubprogram()->getName() == Name)
    return true;
  for (const Instruction &I : instructions(F))
    for (const DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange()))
      if (R.getDebugLoc().getInlinedAt() &&
          R.getVariable()->getScope()->getSubprogram()->getName() == Name)
        return true;
  return false;
}

/// A record whose operand is poison, or not computed yet, shows nothing. It may
/// show a wrong value as soon as any pass moves or folds that operand.
bool isLatent(const IRReading &Seen) {
  return Seen.State == IRReading::Unavailable && Seen.inForce() &&
         Seen.inForce()->Kind != Record::Kill && !Seen.inForce()->isInMemory();
}

bool turnsWorse(const IRReading &Was, const IRReading &Now) {
  if (Was.State == IRReading::NotRun || Was.State == IRReading::Wrong)
    return false;
  if (isLatent(Now))
    return Was.State == IRReading::Right;
  return Now.State == IRReading::Wrong &&
         !(isLatent(Was) && Now.inForce() &&
           Was.inForce()->Id == Now.inForce()->Id && !Now.inForce()->Flaw);
}

/// One compilation, with a reading after some or all of its changes.
class Round final : public PassWatcher {
public:
  Round(const Check &C, IRObserver &Observer,
        MutableArrayRef<Progress> Searches, bool First, PassWatcher *Machine)
      : C(C), Observer(Observer), Searches(Searches), First(First),
        Machine(Machine) {}

  void start(Module &M, unsigned FirstChange) {
    Changes = FirstChange;
    Costly = C.Ref->Steps + 10 * M.getInstructionCount() > CheapRun;
    for (Progress &T : Searches) {
      T.Latest = {};
      T.Turn.reset();
    }
    look("", M, [&](Progress &T) { return T.Low <= Changes; });
  }
  void finish(Module &M) {
    if (First)
      look(LastPass, M, [&](Progress &T) { return T.LookedAt != Changes; });
  }

private:
  void changedIR(const PassRun &Pass, Module &M,
                 ArrayRef<Function *> Changed) override {
    LastPass = Pass.Name;
    Changes = Pass.Change;
    SmallDenseMap<unsigned, bool> Touched;
    look(Pass.Name, M, [&](Progress &T) {
      if (Changes == T.Low || Changes == T.High)
        return true;
      if (Changes < T.Low || Changes > T.High)
        return false;
      if (!First)
        return !Costly ||
               (Changes - T.Low) % unsigned(std::sqrt(T.High - T.Low)) == 0 ||
               T.High - T.Low < 24;
      // A change to another function seldom matters. If it does, the next round
      // finds it in the gap between two readings.
      unsigned Function = T.Wrong->What->Var->Function;
      auto [It, New] = Touched.try_emplace(Function);
      if (New)
        It->second = any_of(Changed, [&](const llvm::Function *F) {
          return mentions(*F, C.Ref->Variables.functionName(Function));
        });
      return It->second && (!Costly || Changes % 16 == 0);
    });
    Done = all_of(Searches, [&](const Progress &T) {
      return !T.Open || Changes >= T.High;
    });
  }

  void changedMIR(const PassRun &Pass, MachineFunction &MF) override {
    Changes = Pass.Change;
    if (Machine)
      Machine->changedMIR(Pass, MF);
  }

  void look(StringRef Pass, Module &M, function_ref<bool(Progress &)> Wanted) {
    SmallVector<Progress *> Chosen;
    SmallVector<const Mismatch *> Probes;
    for (Progress &T : Searches)
      if (T.Open && Wanted(T)) {
        Chosen.push_back(&T);
        Probes.push_back(T.Wrong->What);
      }
    if (Chosen.empty())
      return;
    auto Records = std::make_shared<RecordIndex>(Observer.index(M, Probes));
    for (auto &&[T, Seen] : zip(Chosen, Observer.observe(M, Probes))) {
      if (Seen.State == IRReading::NotRun)
        continue;
      if (turnsWorse(T->Latest, Seen) ||
          (!T->Turn && Seen.State == IRReading::Wrong && isLatent(T->Latest))) {
        T->Turn = {T->LookedAt, Changes};
        T->Wrong->Cause = diagnose({Pass, *T->Wrong->What, T->Latest, Seen,
                                    *T->Records, *Records, Observer.Ids});
        T->Wrong->Cause.Change = Changes;
      }
      T->Latest = std::move(Seen);
      T->Records = Records;
      T->LookedAt = Changes;
    }
  }

  const Check &C;
  IRObserver &Observer;
  MutableArrayRef<Progress> Searches;
  bool First, Costly = false;
  PassWatcher *Machine;
  std::string LastPass;
  unsigned Changes = 0;
};

/// \p Compile runs the passes once under the round that it is given.
std::vector<IRReading> search(const Check &C, IRObserver &Observer,
                              ArrayRef<Suspect *> Suspects,
                              PassWatcher *Machine,
                              function_ref<void(Round &)> Compile) {
  std::vector<Progress> Searches;
  for (Suspect *Each : Suspects)
    Searches.push_back({Each});
  std::vector<IRReading> Final;
  while (any_of(Searches, [](const Progress &T) { return T.Open; })) {
    bool First = Final.empty();
    Round Next(C, Observer, Searches, First, First ? Machine : nullptr);
    Compile(Next);
    for (Progress &T : Searches) {
      if (First) {
        Final.push_back(T.Latest);
        if (!shows(T.Latest, *T.Wrong->What)) {
          T.Wrong->Cause = {};
          T.Turn.reset();
        }
      }
      // If a round does not narrow the gap, the IR within it cannot be run.
      T.Open &= T.Turn && T.Turn->second - T.Turn->first > 1 &&
                *T.Turn != std::pair(T.Low, T.High);
      if (T.Open)
        std::tie(T.Low, T.High) = *T.Turn;
    }
  }
  return Final;
}

/// Stops at the first pass that takes the IR from the reference's behaviour.
struct DivergenceWatcher final : PassWatcher {
  explicit DivergenceWatcher(const Reference &Ref) : Verdicts(Ref) {}

  void changedIR(const PassRun &Pass, Module &M,
                 ArrayRef<Function *>) override {
    Interpreter Machine(M, {.MaxSteps = 10'000 + 10 * Verdicts.Ref.Steps,
                            .AllowUnspecified = true});
    IRStepper Run(Machine, Verdicts,
                  [](const DILocalVariable &) { return nullptr; });
    // The input had no undefined behaviour, so a pass must have added it.
    handleAllErrors(Run.run(), [&](const Undecided &Failure) {
      Run.Diverged |= Failure.Why == Reason::UndefinedBehaviour;
    });
    if (!Run.Diverged)
      return;
    Found = {.Pass = Pass.Name.str(), .Change = Pass.Change};
    Done = true;
  }

  Judge Verdicts;
  Diagnosis Found;
};

} // namespace

void searchOptimiser(const Check &C, IRObserver &Observer,
                     ArrayRef<Suspect *> Suspects) {
  search(C, Observer, Suspects, nullptr, [&](Round &Watcher) {
    OwnedModule M = C.U->load();
    Watcher.start(*M, 0);
    optimise(*C.U, *M, &Watcher);
    Watcher.finish(*M);
  });
}

std::vector<IRReading> searchBackEnd(const Check &C, IRObserver &Observer,
                                     ArrayRef<Suspect *> Suspects,
                                     PassWatcher &Machine) {
  return search(C, Observer, Suspects, &Machine, [&](Round &Watcher) {
    OwnedModule M = optimisedModule(C);
    Watcher.start(*M, PassRun::BackEndStart);
    watchBackEnd(*C.U, Suspects[0]->Where->Locations, *M, Watcher);
    Watcher.finish(*M);
  });
}

Diagnosis findDivergingPass(const Check &C, Pipeline Locations) {
  DivergenceWatcher Watcher(*C.Ref);
  OwnedModule M = C.U->load();
  optimise(*C.U, *M, &Watcher);
  if (!Watcher.Done)
    watchBackEnd(*C.U, Locations, *M, Watcher);
  return Watcher.Found;
}

} // namespace locfuzz
