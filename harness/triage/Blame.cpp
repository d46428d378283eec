#include "harness/triage/Blame.h"
#include "harness/compile/External.h"
#include "harness/triage/BackEnd.h"
#include "harness/triage/Bisect.h"
#include "harness/triage/Flaws.h"
#include "harness/triage/Search.h"
#include "harness/triage/Signature.h"
#include "harness/triage/Trials.h"
#include "oracles/step/IRStepper.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace locfuzz {
namespace {

using namespace oracles;

/// Compiles with an external compiler, once for each set of flags.
class ExternalTrials {
public:
  ExternalTrials(const Subject &S, StringRef Pipeline)
      : S(S), Config(S.U.Config) {
    Config.Pipeline = Pipeline;
  }

  std::string bisect(function_ref<bool(const Binary &)> Fails) {
    return bisectExternally(S.U, Config, [&](const Command &Extra) {
      auto [It, New] = Results.try_emplace(Extra);
      if (auto Run = New ? expectedToOptional(runExternal(S.U, Config, Extra))
                         : std::nullopt)
        It->second = expectedToOptional(
            judgeBinary(std::move(Run->Output), *Config.Target, S.Ref));
      return It->second && Fails(*It->second);
    });
  }

private:
  const Subject &S;
  Configuration Config;
  std::map<Command, std::optional<Binary>> Results;
};

std::string symptomOf(const LocationEntry &Where, const Mismatch &M) {
  for (const LocationEntry::Piece &Piece : Where.Pieces) {
    if (hasOperator(Piece.Operations, dwarf::DW_OP_entry_value))
      return "an entry value is wrong";
    if (StringRef Wide = firstWideOperator(Piece.Operations); !Wide.empty())
      return ("an expression with " + Wide + " is wrong").str();
  }
  return M.Result == Verdict::Stale   ? "an older value shows"
         : M.Result == Verdict::Early ? "a later value shows"
                                      : "a value shows that was never held";
}

/// All that shows of an external compiler is the pass and the symptom.
void blameExternally(const Subject &S, ArrayRef<Suspect *> Suspects) {
  ExternalTrials Trials(S, Suspects[0]->In->Pipeline);
  std::map<std::pair<const void *, bool>, std::string> ByLocation;
  for (Suspect *Each : Suspects) {
    const Mismatch &M = *Each->What;
    auto [It, New] = ByLocation.try_emplace({M.Origin, M.When.AtCall});
    if (New)
      It->second =
          Trials.bisect([&](const Binary &B) { return hasFault(B, M); });
    Each->Cause.Pass = It->second;
    Each->Cause.Signature =
        (It->second.empty() ? "a required pass" : genericPassName(It->second)) +
        ": " + symptomOf(Each->location(), M);
  }
}

/// Whether \p B is, in the other pipeline's binary, the fault that \p A is.
bool areTwins(const Suspect &A, const Suspect &B) {
  return !A.Cause.PerPipeline && !A.Cause.Pass.empty() &&
         A.What->Part == B.What->Part &&
         A.What->When.Interval == B.What->When.Interval &&
         A.What->When.AtCall == B.What->When.AtCall &&
         A.What->Shown == B.What->Shown;
}

/// Notes the last pass that takes the IR from the reference's behaviour.
struct DivergenceWatcher final : PassWatcher {
  explicit DivergenceWatcher(const Reference &Ref) : Verdicts(Ref) {}

  void changedIR(StringRef Name, Module &M, ArrayRef<Function *>) override {
    Interpreter Machine(M, {.MaxSteps = 10'000 + 10 * Verdicts.Ref.Steps,
                            .AllowUnspecified = true});
    IRStepper Run(Machine, Verdicts,
                  [](const DILocalVariable &) { return nullptr; });
    handleAllErrors(Run.run(), [&](const Undecided &Why) {
      Run.Diverged |= Why.Why == Reason::UndefinedBehaviour;
    });
    if (!Run.Diverged)
      return;
    Pass = Name;
    Done = true;
  }

  Judge Verdicts;
  std::string Pass;
};

} // namespace

void blameValues(const Subject &S, MutableArrayRef<Suspect> Suspects) {
  if (Suspects.empty())
    return;
  // What is wrong between calls is often wrong at one too, where it is plainer.
  SmallVector<Suspect *> Left;
  SmallVector<std::pair<Suspect *, const Suspect *>> Followers;
  for (Suspect &Each : Suspects) {
    const Mismatch &M = *Each.What;
    const Suspect *Leader = find_if(Suspects, [&](const Suspect &Other) {
      return !M.When.AtCall && Other.In == Each.In && Other.What->When.AtCall &&
             Other.What->Part == M.Part &&
             (Other.What->Origin == M.Origin || Other.What->Shown == M.Shown);
    });
    if (Leader == Suspects.end())
      Left.push_back(&Each);
    else
      Followers.emplace_back(&Each, Leader);
  }
  Witness Observer(S.Ref);
  if (S.U.Config.Compiler.empty()) {
    OwnedModule Optimised = loadIR(S.Optimised, S.U.Config);
    SmallVector<Suspect *> Early;
    for (auto &&[Each, Seen] :
         zip(Left, Observer.observe(*Optimised,
                                    map_to_vector(Left, [](Suspect *Each) {
                                      return Each->What;
                                    }))))
      if (shows(Seen, *Each->What))
        Early.push_back(Each);
    searchIRPasses(S, Observer, Early,
                   [&](PassWatcher &Watcher, auto Start, auto Finish) {
                     OwnedModule M = S.U.load();
                     Start(*M);
                     optimise(S.U, *M, &Watcher);
                     Finish(*M);
                   });
    erase_if(Left, [&](Suspect *Each) { return is_contained(Early, Each); });
  }

  for (ArrayRef<Suspect *> Rest = Left; !Rest.empty();) {
    ArrayRef<Suspect *> Own =
        Rest.take_while([&](Suspect *Each) { return Each->In == Rest[0]->In; });
    SmallVector<Suspect *> Open;
    for (Suspect *Each : Own) {
      auto *Twin = std::find_if(
          Left.begin(), Left.end() - Rest.size(),
          [&](const Suspect *Other) { return areTwins(*Other, *Each); });
      if (Twin == Left.end() - Rest.size())
        Open.push_back(Each);
      else
        Each->Cause = (*Twin)->Cause;
    }
    if (!Open.empty() && S.U.Config.Compiler.empty())
      blameBackEnd(S, Observer, Open);
    else if (!Open.empty())
      blameExternally(S, Open);
    Rest = Rest.drop_front(Own.size());
  }
  for (auto [Each, Leader] : Followers)
    Each->Cause = Leader->Cause;
}

void blameMiscompile(const Subject &S, const Built &B, Finding &F) {
  if (!S.U.Config.Compiler.empty()) {
    F.Pass = ExternalTrials(S, B.Pipeline).bisect([](const Binary &Code) {
      return Code.diverges();
    });
    return signByMessage(F);
  }
  DivergenceWatcher Watcher(S.Ref);
  OwnedModule M = S.U.load();
  optimise(S.U, *M, &Watcher);
  if (!Watcher.Done)
    consumeError(generateCode(S.U, B.Pipeline, *M, &Watcher).takeError());
  F.Pass = Watcher.Pass;
  F.Change = Watcher.Changes;
  if (Watcher.Done)
    signByMessage(F);
  else
    blameBackEndMiscompile(S, B, F);
}

} // namespace locfuzz
