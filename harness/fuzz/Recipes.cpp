// Which configurations are fuzzed, and how often.
#include "harness/compile/External.h"
#include "harness/fuzz/Input.h"
#include "llvm/ADT/StringExtras.h"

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

static void drawExtra(Recipe &How, Random &Rng, bool External) {
  // An external compiler gets through so few programs that each must do more.
  unsigned Pick = Rng.below(External ? 20 : 200);
  How.Extra = Pick < 4    ? kind::Verifier
              : Pick < 8  ? kind::CodegenDiffers
              : Pick == 8 ? kind::Nondeterministic
                          : StringLiteral("");
}

Error Space::dropUnsupported(Counters &Skipped) {
  erase_if(Targets, [&](const oracles::Target *T) {
    Configuration Plain = Config;
    Plain.Target = T;
    bool Lacks = !Config.Compiler.empty() && errorToBool(checkSupported(Plain));
    if (Lacks)
      ++Skipped[T->Name.str()];
    return Lacks;
  });
  return Targets.empty() ? createStringError(shellQuote(Config.Compiler) +
                                             " has none of the chosen targets")
                         : Error::success();
}

Recipe Space::draw(Random &Rng) const {
  Recipe How;
  const oracles::Target &T = *Rng.pick(Targets);
  How.Target = T.Name;
  How.Level = "0123sz"[Rng.weighted({2, 16, 46, 18, 12, 6})];
  const StringLiteral Forms[] = {form::C, form::Tracked, form::Allocas,
                                 form::SSA};
  How.Form = Forms[Rng.weighted({8, 42, 25, 25})];
  if (unsigned Mode = Rng.weighted({55, 25, 20}); Mode && How.Level != "0")
    How.Passes = Mode == 1 ? drawPasses(Rng) : "";
  if (Rng.percent(10))
    How.Selector =
        T.HasGlobalISel && Rng.percent(50) ? "-global-isel" : "-fast-isel";
  if (Rng.percent(25))
    How.Cpu = ("-mcpu=" + Rng.pick(T.Cpus)).str();
  if (Rng.percent(10))
    How.Tuning = "-debugger-tune=lldb";
  How.FramePointer = Rng.percent(25);
  How.Dwarf4 = Rng.percent(15);
  drawExtra(How, Rng, !Config.Compiler.empty());
  return confine(How);
}

void Space::vary(Recipe &How, Random &Rng) const {
  Recipe Other = draw(Rng);
  How.Extra = Other.Extra;
  switch (Rng.below(12)) {
  case 0:
    How = Other;
    break;
  case 1:
  case 2:
    std::tie(How.Target, How.Cpu, How.Selector) =
        std::tie(Other.Target, Other.Cpu, Other.Selector);
    break;
  case 3:
    std::tie(How.Level, How.Form) = std::tie(Other.Level, Other.Form);
    break;
  default:
    break;
  }
  How = confine(How);
}

Recipe Space::confine(Recipe How) const {
  const oracles::Target *T = oracles::findTarget(How.Target);
  if (!is_contained(Targets, T))
    T = Targets.front();
  How.Target = T->Name;
  if (Optimisation)
    std::tie(How.Level, How.Passes) = std::tie(Config.Level, Config.Passes);
  if (How.Level.size() != 1 || !StringRef("0123szg").contains(How.Level))
    How.Level = "2";

  bool NeedsC = !Config.Compiler.empty() || !Checks.Baseline.empty() ||
                !Config.CFlags.empty();
  if (NeedsC)
    How.Form = form::C;
  else if (How.Passes == "")
    How.Form = form::SSA;
  else if (How.Form == form::C && (How.Passes || !Config.LlcFlags.empty()))
    How.Form = form::Tracked;
  if (NeedsC && !Optimisation)
    How.Passes.reset();
  if (How.Level == "0" && !How.Passes && How.Form != form::C)
    How.Form = form::Allocas;

  bool Free = How.Form != form::C && Config.LlcFlags.empty();
  if (!Free || !is_contained(T->Cpus, StringRef(How.Cpu).split('=').second))
    How.Cpu.clear();
  if (!Free || How.Tuning != "-debugger-tune=lldb")
    How.Tuning.clear();
  if (!Free || (How.Selector != "-fast-isel" &&
                (How.Selector != "-global-isel" || !T->HasGlobalISel)))
    How.Selector.clear();
  return How;
}

} // namespace locfuzz
