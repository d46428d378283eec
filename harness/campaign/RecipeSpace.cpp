#include "harness/campaign/RecipeSpace.h"
#include "fuzzers/lower/LowerIR.h"
#include "fuzzers/lower/PrintC.h"
#include "harness/check/Baseline.h"
#include "harness/check/Isolate.h"
#include "harness/compile/Commands.h"
#include "harness/compile/Compiler.h"
#include "harness/compile/Optimiser.h"
#include "harness/corpus/Trust.h"

namespace locfuzz {

using fuzzers::Random;

/// Passes of the default pipelines that can stand alone. The loop passes come
/// in the adaptor that they need.
static constexpr StringLiteral Passes[] = {
    "adce",
    "aggressive-instcombine",
    "bdce",
    "callsite-splitting",
    "constraint-elimination",
    "correlated-propagation",
    "div-rem-pairs",
    "dse",
    "early-cse<memssa>",
    "float2int",
    "gvn",
    "instcombine<no-verify-fixpoint>",
    "instsimplify",
    "jump-threading",
    "loop-load-elim",
    "loop-sink",
    "loop-unroll<O3>",
    "loop-vectorize",
    "memcpyopt",
    "mldst-motion",
    "move-auto-init",
    "reassociate",
    "sccp",
    "simplifycfg",
    ("simplifycfg<hoist-common-insts;sink-common-insts;switch-to-lookup;"
     "forward-switch-cond>"),
    "slp-vectorizer",
    "speculative-execution",
    "tailcallelim",
    "vector-combine",
    "loop(indvars)",
    "loop(loop-deletion)",
    "loop(loop-idiom)",
    "loop(loop-instsimplify,loop-simplifycfg)",
    "loop(loop-rotate)",
    "loop(loop-unroll-full)",
    "loop-mssa(licm)",
    "loop-mssa(simple-loop-unswitch<nontrivial>)"};
static constexpr StringLiteral ModulePasses[] = {
    "cgscc(inline)", "cgscc(argpromotion)", "deadargelim", "globalopt",
    "ipsccp"};

static std::string drawPasses(Random &Rng) {
  SmallVector<std::string> List{"function(sroa)"};
  // Most loop passes act only on rotated loops.
  if (Rng.percent(50))
    List.push_back("function(simplifycfg,loop(loop-rotate))");
  for (int Left = Rng.between(1, 6); Left; --Left)
    List.push_back(Rng.percent(15)
                       ? Rng.pick(ModulePasses).str()
                       : ("function(" + Rng.pick(Passes) + ")").str());
  return join(List, ",");
}

static ExtraOracles drawExtra(Random &Rng, bool IsSlow) {
  // A compiler that gets through few programs must do more with each.
  unsigned Pick = Rng.below(IsSlow ? 20 : 200);
  return Pick < 4    ? ExtraOracles::Verifiers
         : Pick < 8  ? ExtraOracles::DebugFlag
         : Pick == 8 ? ExtraOracles::Determinism
                     : ExtraOracles::None;
}

Error RecipeSpace::validate(Counters &Skipped) {
  std::vector<const oracles::Target *> Supported;
  for (const oracles::Target *T : Targets) {
    Job Work{
        {"repro.c", Language::C,
         "void sink(int);\nint main(void) { int n = 1; sink(n); return 0; }\n"},
        Config,
        {Pipeline::Default}};
    Work.Config.Target = T;
    if (Error E = Compiler::of(Config).checkSupported(Work.Config)) {
      if (Error Other = handleErrors(std::move(E), [](const Undecided &) {}))
        return Other;
      ++Skipped[T->Name.str()];
      continue;
    }
    Supported.push_back(T);
    if (!Checks.Baseline.empty()) {
      Observation Seen{.Config = Work.Config};
      if (Error E = Baseline(Work.Program, Checks).has(Seen).takeError())
        return createStringError(T->Name + ": " + toString(std::move(E)));
    }
    if (Config.CFlags.empty() && Config.LlcFlags.empty())
      continue;
    Outcome Result = checkInChild(Work, {.Oracles = {Oracle::Compilation}});
    if (!Result.Errors.empty())
      return createStringError(T->Name + ": " + Result.Errors[0]);
  }
  Targets = std::move(Supported);
  if (Targets.empty())
    return createStringError(shellQuote(Config.CC) +
                             " has none of the chosen targets");
  return Error::success();
}

Recipe RecipeSpace::draw(Random &Rng) const {
  Recipe How;
  const oracles::Target &T = *Rng.pick(Targets);
  How.Target = T.Name;
  How.Level = OptLevel(Rng.weighted({2, 16, 46, 18, 12, 6}));
  How.Form = InputForm(Rng.weighted({8, 42, 25, 25}));
  if (unsigned Mode = Rng.weighted({55, 25, 20});
      Mode && How.Level != OptLevel::O0)
    How.Passes = Mode == 1 ? drawPasses(Rng) : "";
  if (Rng.percent(10))
    How.Selection =
        T.HasGlobalISel && Rng.percent(50) ? Selector::Global : Selector::Fast;
  if (Rng.percent(25))
    How.Cpu = ("-mcpu=" + Rng.pick(T.Cpus)).str();
  if (Rng.percent(10))
    How.Tuning = DebuggerTuning::Lldb;
  How.FramePointer = Rng.percent(25);
  How.Dwarf4 = Rng.percent(15);
  How.Extra = drawExtra(Rng, !Compiler::of(Config).showsPasses());
  return confine(How);
}

void RecipeSpace::vary(Recipe &How, Random &Rng) const {
  Recipe Other = draw(Rng);
  How.Extra = Other.Extra;
  switch (Rng.below(12)) {
  case 0:
    How = Other;
    break;
  case 1:
  case 2:
    std::tie(How.Target, How.Cpu, How.Selection) =
        std::tie(Other.Target, Other.Cpu, Other.Selection);
    break;
  case 3:
    std::tie(How.Level, How.Form) = std::tie(Other.Level, Other.Form);
    break;
  default:
    break;
  }
  How = confine(How);
}

Recipe RecipeSpace::confine(Recipe How) const {
  const oracles::Target *T = oracles::findTarget(How.Target);
  if (!is_contained(Targets, T))
    T = Targets.front();
  How.Target = T->Name;
  if (FixedOptimisation)
    std::tie(How.Level, How.Passes) = std::tie(Config.Level, Config.Passes);
  else if (How.Passes && errorToBool(checkStoredPasses(*How.Passes)))
    // The input is someone else's, for the fuzzer draws no such pipeline.
    How.Passes.reset();

  bool NeedsC = !Compiler::of(Config).showsPasses() ||
                !Checks.Baseline.empty() || !Config.CFlags.empty();
  if (NeedsC)
    How.Form = InputForm::C;
  else if (How.Passes == "")
    How.Form = InputForm::SSA;
  else if (How.Form == InputForm::C && (How.Passes || !Config.LlcFlags.empty()))
    How.Form = InputForm::Tracked;
  if (NeedsC && !FixedOptimisation)
    How.Passes.reset();
  if (How.Level == OptLevel::O0 && !How.Passes && How.Form != InputForm::C)
    How.Form = InputForm::Allocas;

  bool Free = How.Form != InputForm::C && Config.LlcFlags.empty();
  if (!Free || !StringRef(How.Cpu).starts_with("-mcpu=") ||
      !is_contained(T->Cpus, StringRef(How.Cpu).split('=').second))
    How.Cpu.clear();
  if (!Free)
    How.Tuning = DebuggerTuning::Default;
  if (!Free || (How.Selection == Selector::Global && !T->HasGlobalISel))
    How.Selection = Selector::Default;
  return How;
}

Job RecipeSpace::jobFor(const Input &In) const {
  Recipe How = confine(In.How);
  Job Work{{}, Config, Pipelines};
  Configuration &Own = Work.Config;
  Own.Target = oracles::findTarget(How.Target);
  Own.Level = How.Level;
  Own.Passes = How.Passes;
  // -O0 and GlobalISel have no instruction referencing, so one pipeline is
  // enough.
  if (Pipelines.size() > 1 &&
      (How.Level == OptLevel::O0 || How.Selection == Selector::Global))
    Work.Pipelines = {Pipelines.back()};

  if (How.Form == InputForm::C) {
    Work.Program = {"repro.c", Language::C, fuzzers::printC(In.Program)};
    // The user's flags come last, so that they hold.
    Own.CFlags.clear();
    if (How.FramePointer)
      Own.CFlags.push_back("-fno-omit-frame-pointer");
    if (How.Dwarf4)
      Own.CFlags.push_back("-gdwarf-4");
    append_range(Own.CFlags, Config.CFlags);
    return Work;
  }

  if (How.Form == InputForm::Tracked) {
    // The user's pipeline, unlike a drawn one, may not be of module passes.
    std::string Rest = optPipeline(Own);
    if (FixedOptimisation && How.Passes)
      Rest = cantFail(asModulePasses(Rest));
    Own.Passes = "function(declare-to-assign)," + Rest;
  }
  append_range(Own.LlcFlags, How.llcFlags());
  fuzzers::LowerOptions Options{
      .Shape = How.Form == InputForm::SSA ? fuzzers::Form::SSA
                                          : fuzzers::Form::FrontEnd,
      .Optimised = How.Level != OptLevel::O0 || How.Passes,
      .OptSize = How.Level == OptLevel::Os || How.Level == OptLevel::Oz,
      .MinSize = How.Level == OptLevel::Oz,
      .FramePointer = How.FramePointer,
      .DwarfVersion = How.Dwarf4 ? 4U : 5U,
      .FileName = "repro.c"};
  Work.Program = {"repro.ll", Language::IR};
  Work.Program.Make = [Options, Program = std::make_shared<fuzzers::Program>(
                                    In.Program)](LLVMContext &Context) {
    return fuzzers::lower(*Program, Context, Options);
  };
  return Work;
}

CheckOptions RecipeSpace::optionsFor(const Recipe &How) const {
  CheckOptions Options = Checks;
  Options.Oracles = cheapOracles();
  if (Checks.Oracles.contains(Oracle::Debugger))
    Options.Oracles.insert(Oracle::Debugger);
  // Beside the triage of an external compiler, its verifiers cost little.
  if (How.Extra == ExtraOracles::Verifiers ||
      !Compiler::of(Config).showsPasses())
    Options.Oracles.insert({Oracle::MachineVerifier, Oracle::DwarfVerifier});
  if (How.Extra == ExtraOracles::DebugFlag)
    Options.Oracles.insert(Oracle::DebugFlag);
  if (How.Extra == ExtraOracles::Determinism)
    Options.Oracles.insert(Oracle::Determinism);
  return Options;
}

} // namespace locfuzz
