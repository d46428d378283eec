#include "harness/check/Again.h"
#include "harness/compile/External.h"
#include "harness/triage/Signature.h"

namespace locfuzz {

Job jobFor(const Finding &F, Source Program) {
  Job Work{std::move(Program), F.Config, {F.Config.Pipeline}};
  // A difference between the pipelines takes both to see.
  if (F.Kind == kind::CodegenDiffers && F.Config.Pipeline != pipeline::Default)
    Work.Pipelines = {pipeline::InstrRef.str(), pipeline::DbgValue.str()};
  return Work;
}

CheckOptions optionsFor(const Finding &F) {
  return {.Verifiers = F.Kind == kind::Verifier,
          .CodegenDiffers = F.Kind == kind::CodegenDiffers,
          .Determinism = F.Kind == kind::Nondeterministic,
          .Values = F.Kind == kind::WrongValue || F.Kind == kind::Debugger,
          .NameCrashes = F.Kind == kind::Crash || F.Kind == kind::Hang,
          .StepWithLldb = F.Kind == kind::Debugger};
}

std::optional<Finding> bestWith(ArrayRef<Finding> Findings,
                                StringRef Signature) {
  std::optional<Finding> Best;
  for (const Finding &F : Findings)
    if (F.Signature == Signature &&
        (!Best || F.Stop.AtCall > Best->Stop.AtCall))
      Best = F;
  return Best;
}

std::optional<Finding> findAgain(const Finding &F, Source Program) {
  return bestWith(
      checkInChild(jobFor(F, std::move(Program)), optionsFor(F)).Findings,
      F.Signature);
}

bool isSameFinding(const Finding &F, const Finding &Other) {
  if (F.Kind != Other.Kind)
    return false;
  if (F.Variable.empty())
    return (F.Function.empty() || Other.Function.empty() ||
            F.Function == Other.Function) &&
           (F.Pass.empty() || Other.Pass.empty() ||
            genericPassName(F.Pass) == genericPassName(Other.Pass) ||
            normaliseMessage(F.Message) == normaliseMessage(Other.Message));
  return F.Function == Other.Function && F.Variable == Other.Variable &&
         F.Stop.DeclaredAt == Other.Stop.DeclaredAt &&
         (F.Shown == Other.Shown ||
          (F.Stop.AtCall == Other.Stop.AtCall &&
           F.Stop.Interval == Other.Stop.Interval && F.Timing == Other.Timing));
}

Configuration withCompiler(Configuration Config, StringRef Compiler) {
  Config.Compiler = Compiler;
  if (errorToBool(checkSupported(Config)))
    Config.Pipeline = pipeline::Default;
  return Config;
}

} // namespace locfuzz
