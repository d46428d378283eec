#include "harness/check/Oracles.h"
#include "harness/check/Describe.h"
#include "harness/check/Differences.h"
#include "harness/check/Lldb.h"
#include "harness/finding/Signature.h"

namespace locfuzz {

using namespace oracles;

Error inOwnRun(const Twine &Run, Error E) {
  return handleErrors(
      std::move(E),
      [&](const Undecided &Why) {
        return undecided(Why.Why, Run + ": " + Why.Message);
      },
      [&](const ErrorInfoBase &Other) {
        return undecided(Reason::Compiler, Run + ": " + Other.message());
      });
}

namespace {

Answer fail(Detected Seen) {
  signByMessage(Seen.What);
  return std::vector{std::move(Seen)};
}

Answer pass() { return std::vector<Detected>(); }

Answer compile(Check &C, Build &B) {
  std::optional<Detected> Failed;
  if (Error E = handleErrors(C.Compiled->build(B.Locations).moveInto(B.Object),
                             [&](const CompilerFailure &How) {
                               Failed =
                                   C.newFinding(Oracle::Compilation,
                                                How.Hung ? FindingKind::Hang
                                                         : FindingKind::Crash,
                                                B);
                               Failed->What.Seen.Message = How.Message;
                               Failed->What.Seen.Detail = How.Detail;
                               Failed->What.Cause.Pass = How.Pass;
                               B.Refused = true;
                             }))
    return E;
  return Failed ? fail(std::move(*Failed)) : pass();
}

Answer answerOf(Verification Said, Oracle By, Check &C, const Build &B) {
  if (!Said)
    return inOwnRun("in the run for the " + nameOf(By), Said.takeError());
  if (!*Said)
    return pass();
  Detected Rejected = C.newFinding(By, FindingKind::Verifier, B);
  auto &[Seen, Cause, Lldb] = Rejected.What;
  Seen.Message = (*Said)->What.Headline;
  Seen.Detail = (*Said)->What.Detail;
  Seen.Function = (*Said)->Function;
  Cause.Pass = (*Said)->Pass;
  Cause.Change = (*Said)->Change;
  return fail(std::move(Rejected));
}

Answer verifyOptimiser(Check &C, Build &B) {
  return answerOf(C.Compiled->verifyOptimiser({B.Locations}),
                  Oracle::IRVerifier, C, B);
}

Answer verifyBackEnd(Check &C, Build &B) {
  return answerOf(C.Compiled->verifyBackEnd(B.Locations),
                  Oracle::MachineVerifier, C, B);
}

Answer verifyObject(Check &C, Build &B) {
  std::optional<Complaint> What = verifyDwarf(*B.Object);
  return What ? answerOf(Rejection{*What, "asm-printer"}, Oracle::DwarfVerifier,
                         C, B)
              : pass();
}

Answer compareBehaviour(Check &C, Build &B) {
  if (!C.Ref)
    return make_error<Undecided>(*C.NoReference);
  if (Error E = runBinary(*B.Object, *C.Work.Config.Target, *C.Ref,
                          C.Builds[0].Code.get())
                    .moveInto(B.Code))
    return E;
  if (!B.Code->diverges())
    return pass();
  Detected Wrong = C.newFinding(Oracle::Behaviour, FindingKind::Miscompile, B);
  Wrong.What.Seen.Message = B.Code->FirstRun.Divergence;
  return fail(std::move(Wrong));
}

Answer compareValues(Check &C, Build &B) {
  if (!B.Code->Verdicts)
    if (Error E = judgeValues(*B.Code, *C.Ref))
      return E;
  if (!B.Code->Verdicts->Counts.LookedUp)
    return undecided(
        Reason::NoVariable,
        C.Ref->Variables.variables().empty()
            ? "the program's debug info describes no local variable"
            : "no variable was in scope anywhere in the run, of a type that "
              "can be judged");

  std::vector<Detected> Wrong;
  for (const Mismatch &M : B.Code->Verdicts->Mismatches) {
    if (!C.Options.Focus.empty() && M.Var->Name != C.Options.Focus)
      continue;
    Detected &Each = Wrong.emplace_back(
        C.newFinding(Oracle::Values, FindingKind::WrongValue, B));
    Each.Value = &M;
    describeMismatch(Each.What.Seen, *C.Ref, B.Code->Linked, M);
    Each.What.Cause.Signature = Untriaged;
    if (B.SteppedWithLldb)
      Each.What.Lldb.Verdict = LldbVerdict::Confirmed;
  }
  std::stable_partition(Wrong.begin(), Wrong.end(), [](const Detected &Each) {
    return Each.Value->When.AtCall;
  });
  return Wrong;
}

using enum OracleRow::NeedsTy;
using enum OracleRow::CostTy;

/// They run in this order, which is that of the enum.
constexpr OracleRow Table[] = {
    {Oracle::Compilation, Nothing, compile, Cheap},
    {Oracle::IRVerifier, NoRefusal, verifyOptimiser, Cheap},
    {Oracle::MachineVerifier, Object, verifyBackEnd, Costly},
    {Oracle::DwarfVerifier, Object, verifyObject, Costly},
    {Oracle::Behaviour, Object, compareBehaviour, Cheap},
    {Oracle::Debugger, RightRun, stepWithLldb, OnRequest},
    {Oracle::Values, RightRun, compareValues, Cheap},
    {Oracle::Pipelines, Run, comparePipelines, Cheap,
     /*ComparesWithNext=*/true},
    {Oracle::DebugFlag, Run, compareWithoutDebugInfo, Costly},
    {Oracle::Determinism, Object, compareProcesses, Costly},
};

OracleSet oraclesUpTo(OracleRow::CostTy Cost) {
  OracleSet Chosen;
  for (const OracleRow &Row : Table)
    if (Row.Cost <= Cost)
      Chosen.insert(Row.Id);
  return Chosen;
}

} // namespace

const OracleRow &rowOf(Oracle Id) {
  return *find_if(Table, [&](const OracleRow &Row) { return Row.Id == Id; });
}

bool OracleRow::canJudge(const Build &B) const {
  switch (Needs) {
  case Nothing:
    return true;
  case NoRefusal:
    return !B.Refused;
  case Object:
    return B.Object.has_value();
  case Run:
    return B.Code != nullptr;
  case RightRun:
    return B.Code && !B.Code->diverges();
  }
  llvm_unreachable("every need is handled");
}

OracleSet usualOracles() { return oraclesUpTo(Costly); }
OracleSet cheapOracles() { return oraclesUpTo(Cheap); }

OracleSet oraclesFor(Oracle Wanted) {
  OracleSet Chosen{Oracle::Compilation, Wanted};
  if (rowOf(Wanted).Needs >= Run)
    Chosen.insert(Oracle::Behaviour);
  return Chosen;
}

} // namespace locfuzz
