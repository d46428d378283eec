#include "harness/triage/Search.h"
#include "harness/triage/Mechanism.h"
#include "llvm/IR/InstIterator.h"
#include <cmath>

namespace locfuzz {
namespace {

using namespace oracles;

/// A program that costs more interpreter steps than this is not run after each
/// change. Later rounds of the search look into the gaps.
constexpr uint64_t CheapRun = 20'000;

struct Trail {
  Suspect *Of;
  /// The guilty change is in (Low, High].
  unsigned Low = 0, High = ~0U;
  bool Open = true;

  /// In the current round: the last look, and the last turn for the worse.
  Sighting Latest;
  std::shared_ptr<const RecordCensus> Records;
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
bool isDormant(const Sighting &Seen) {
  return Seen.Is == Sighting::Unavailable && Seen.inForce() &&
         Seen.inForce()->Is != Record::Kill &&
         Seen.inForce()->Is != Record::InMemory;
}

bool turnsWorse(const Sighting &Was, const Sighting &Is) {
  if (Was.Is == Sighting::NotRun || Was.Is == Sighting::Wrong)
    return false;
  if (isDormant(Is))
    return Was.Is == Sighting::Right;
  return Is.Is == Sighting::Wrong &&
         !(isDormant(Was) && Is.inForce() &&
           Was.inForce()->Id == Is.inForce()->Id && Is.inForce()->Flaw.empty());
}

class Round final : public PassWatcher {
public:
  Round(const Subject &S, Witness &Observer, MutableArrayRef<Trail> Trails,
        bool First, PassWatcher *Also)
      : S(S), Observer(Observer), Trails(Trails), First(First), Also(Also) {}

  void start(Module &M) {
    Costly = S.Ref.Steps + 10 * M.getInstructionCount() > CheapRun;
    for (Trail &T : Trails) {
      T.Latest = {};
      T.Turn.reset();
    }
    look("", M, [&](Trail &T) { return T.Low <= Changes; });
  }
  void finish(Module &M) {
    if (First)
      look(LastPass, M, [&](Trail &T) { return T.LookedAt != Changes; });
  }

private:
  void changedIR(StringRef Pass, Module &M,
                 ArrayRef<Function *> Changed) override {
    LastPass = Pass;
    SmallDenseMap<unsigned, bool> Touched;
    look(Pass, M, [&](Trail &T) {
      if (Changes == T.Low || Changes == T.High)
        return true;
      if (Changes < T.Low || Changes > T.High)
        return false;
      if (!First)
        return !Costly ||
               (Changes - T.Low) % unsigned(std::sqrt(T.High - T.Low)) == 0 ||
               T.High - T.Low < 24;
      // A change elsewhere seldom matters, and if it does it leaves a gap.
      unsigned Function = T.Of->What->Var->Function;
      auto [It, New] = Touched.try_emplace(Function);
      if (New)
        It->second = any_of(Changed, [&](const llvm::Function *F) {
          return mentions(*F, S.Ref.Variables.functionName(Function));
        });
      return It->second && (!Costly || Changes % 16 == 0);
    });
    Done = all_of(Trails,
                  [&](const Trail &T) { return !T.Open || Changes >= T.High; });
  }

  void changedMIR(StringRef Pass, MachineFunction &MF) override {
    if (!Also)
      return;
    std::tie(Also->Changes, Also->Position, Also->Optional, Also->FromPlugin) =
        std::tie(Changes, Position, Optional, FromPlugin);
    Also->changedMIR(Pass, MF);
  }

  void look(StringRef Pass, Module &M, function_ref<bool(Trail &)> Wanted) {
    SmallVector<Trail *> Chosen;
    SmallVector<const Mismatch *> Probes;
    for (Trail &T : Trails)
      if (T.Open && Wanted(T)) {
        Chosen.push_back(&T);
        Probes.push_back(T.Of->What);
      }
    if (Chosen.empty())
      return;
    auto Records = std::make_shared<RecordCensus>(Observer.census(M, Probes));
    for (auto &&[T, Seen] : zip(Chosen, Observer.observe(M, Probes))) {
      if (Seen.Is == Sighting::NotRun)
        continue;
      if (turnsWorse(T->Latest, Seen) ||
          (!T->Turn && Seen.Is == Sighting::Wrong && isDormant(T->Latest))) {
        T->Turn = {T->LookedAt, Changes};
        T->Of->Cause = diagnose(
            {Pass, *T->Of->What, T->Latest, Seen, *T->Records, *Records, M});
        T->Of->Cause.Change = Changes;
      }
      T->Latest = std::move(Seen);
      T->Records = Records;
      T->LookedAt = Changes;
    }
  }

  const Subject &S;
  Witness &Observer;
  MutableArrayRef<Trail> Trails;
  bool First, Costly = false;
  PassWatcher *Also;
  std::string LastPass;
};

} // namespace

std::vector<Sighting> searchIRPasses(const Subject &S, Witness &Observer,
                                     ArrayRef<Suspect *> Suspects,
                                     Compilation Compile, PassWatcher *Also) {
  std::vector<Trail> Trails;
  for (Suspect *Each : Suspects)
    Trails.push_back({Each});
  std::vector<Sighting> Final;
  while (any_of(Trails, [](const Trail &T) { return T.Open; })) {
    bool First = Final.empty();
    Round Search(S, Observer, Trails, First, First ? Also : nullptr);
    Compile(
        Search, [&](Module &M) { Search.start(M); },
        [&](Module &M) { Search.finish(M); });
    for (Trail &T : Trails) {
      if (First) {
        Final.push_back(T.Latest);
        if (!shows(T.Latest, *T.Of->What)) {
          T.Of->Cause = {};
          T.Turn.reset();
        }
      }
      // A gap that does not narrow is IR that cannot be run.
      T.Open &= T.Turn && T.Turn->second - T.Turn->first > 1 &&
                *T.Turn != std::pair(T.Low, T.High);
      if (T.Open)
        std::tie(T.Low, T.High) = *T.Turn;
    }
  }
  return Final;
}

} // namespace locfuzz
