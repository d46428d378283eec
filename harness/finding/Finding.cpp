#include "harness/finding/Finding.h"
#include "harness/finding/Signature.h"

namespace locfuzz {

std::vector<Pipeline> Observation::pipelines() const {
  if (By == Oracle::Pipelines && Config.Locations != Pipeline::Default)
    return {Pipeline::InstrRef, Pipeline::DbgValue};
  return {Config.Locations};
}

Command Observation::command() const {
  return joinCommand(
      {{"locfuzz", "check"},
       Config.options(pipelines()),
       By == Oracle::Debugger ? Command{"--oracle=lldb"} : Command(),
       {asOperand(File)}});
}

static void fields(auto &Field, MaybeConst<Finding> auto &F) {
  auto &Seen = F.Seen;
  Field.always("kind", Seen.Kind);
  Field.optional("oracle", Seen.By);
  Field.always("file", Seen.File);
  Field.always("configuration", Seen.Config);
  Field.ifSet("function", Seen.Function);
  Field.ifSet("message", Seen.Message);
  Field.ifSet("detail", Seen.Detail);
  Field.ifSet("variable", Seen.Variable);
  Field.ifSet("source_file", Seen.SourceFile);
  Field.ifSet("source_line", Seen.SourceLine);
  Field.ifSet("line", Seen.Line);
  Field.ifSet("declared_at", Seen.DeclaredAt);
  Field.ifSet("expected", Seen.Expected);
  Field.ifSet("shown", Seen.Shown);
  Field.ifSet("timing", Seen.Timing);
  Field.ifSet("location", Seen.Location);
  Field.ifSet("symbol", Seen.Stop.Symbol);
  Field.always("offset", Seen.Stop.Offset);
  Field.always("interval", Seen.Stop.Interval);
  Field.ifSet("visit", Seen.Stop.Visit);
  Field.always("at_call", Seen.Stop.AtCall);
  Field.ifSet("call", Seen.Call);
  Field.ifSet("callee", Seen.Callee);
  Field.ifSet("later_calls", Seen.LaterCalls);

  Field.ifSet("pass", F.Cause.Pass);
  Field.always("signature", F.Cause.Signature);
  Field.ifSet("before", F.Cause.Before);
  Field.ifSet("after", F.Cause.After);
  Field.ifSet("change", F.Cause.Change);

  Field.ifSet("lldb", F.Lldb.Verdict);
  Field.ifSet("lldb_shown", F.Lldb.Shown);
  Field.ifSet("frame", F.Lldb.Frame);
}

json::Value toJSON(const Finding &F) {
  FieldWriter Out;
  fields(Out, F);
  Out.always("target", F.Seen.Config.Target->Name);
  Out.always("pipeline", F.Seen.Config.Locations);
  Out.always("command", shellLine(F.Seen.command()));
  return std::move(Out.Object);
}

/// A stored finding need not name its oracle, which follows from the rest.
static Oracle oracleOf(const Finding &F) {
  switch (F.Seen.Kind) {
  case FindingKind::WrongValue:
    return Oracle::Values;
  case FindingKind::Miscompile:
    return Oracle::Behaviour;
  case FindingKind::Crash:
  case FindingKind::Hang:
    return Oracle::Compilation;
  case FindingKind::Verifier:
    return F.Cause.Pass == "asm-printer" ? Oracle::DwarfVerifier
           : StringRef(F.Seen.Detail).contains("- function:")
               ? Oracle::MachineVerifier
               : Oracle::IRVerifier;
  case FindingKind::CodegenDiffers:
    return StringRef(F.Seen.Message).contains("pipelines") ? Oracle::Pipelines
                                                           : Oracle::DebugFlag;
  case FindingKind::Nondeterministic:
    return Oracle::Determinism;
  case FindingKind::Debugger:
    return Oracle::Debugger;
  }
  llvm_unreachable("every kind is handled");
}

bool fromJSON(const json::Value &Value, Finding &F, json::Path Path) {
  FieldReader Reader(Value, Path);
  fields(Reader, F);
  if (Reader.Good && !Value.getAsObject()->get("oracle"))
    F.Seen.By = oracleOf(F);
  return Reader.Good;
}

bool isSameFinding(const Finding &F, const Finding &Other) {
  const Observation &A = F.Seen, &B = Other.Seen;
  if (A.Kind != B.Kind)
    return false;
  if (A.isAboutValue())
    return A.hasSameVariable(B) &&
           (A.Shown == B.Shown ||
            (A.Stop.AtCall == B.Stop.AtCall &&
             A.Stop.Interval == B.Stop.Interval && A.Timing == B.Timing));
  // What one of the two does not name cannot tell them apart.
  auto Agree = [](StringRef Left, StringRef Right) {
    return Left.empty() || Right.empty() || Left == Right;
  };
  return Agree(A.Function, B.Function) &&
         (Agree(genericPassName(F.Cause.Pass),
                genericPassName(Other.Cause.Pass)) ||
          normaliseMessage(A.Message) == normaliseMessage(B.Message));
}

std::optional<Finding> bestWith(ArrayRef<Finding> Findings,
                                StringRef Signature) {
  std::optional<Finding> Best;
  for (const Finding &F : Findings)
    if (F.signature() == Signature &&
        (!Best || F.Seen.Stop.AtCall > Best->Seen.Stop.AtCall))
      Best = F;
  return Best;
}

} // namespace locfuzz
