#include "harness/reproduce/Scripts.h"
#include "harness/check/Again.h"
#include "harness/compile/Commands.h"
#include "harness/debugger/Executable.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

/// \p Word for a RUN line, which ends at a line break and expands percent
/// signs.
static std::string litQuote(StringRef Word) {
  std::string Text;
  for (char C : shellQuote(Word))
    Text += C == '%'    ? "%%"
            : C == '\n' ? "'$'\\n''"
            : C == '\r' ? "'$'\\r''"
                        : std::string(1, C);
  return Text;
}

std::string litTestFor(const Finding &F) {
  Configuration Config = F.Config;
  Config.Pipeline = join(jobFor(F, {}).Pipelines, ",");
  std::string Wanted =
      F.Status == "fixed" && !F.Variable.empty()
          ? formatv("\"variable\": {0}", json::Value(F.Variable)).str()
      : F.Status == "fixed"
          ? formatv("\"kind\": {0}", json::Value(F.Kind)).str()
          : formatv("\"signature\": {0}", json::Value(F.Signature)).str();
  return formatv("RUN: locfuzz check --json --known=none --jobs=1 {0}{1} "
                 "'%S'/{2} > '%t.json' || test $? = 1\n"
                 "RUN: {3}grep -qF {4} '%t.json'\n",
                 F.Kind == kind::Debugger ? "--oracle=lldb " : "",
                 join(map_range(Config.options(), litQuote), " "),
                 litQuote(sys::path::filename(F.File)),
                 F.Status == "fixed" ? "not " : "", litQuote(Wanted));
}

/// LLDB reads its commands like a shell, so only plain names go into them.
static bool isPlain(StringRef Name) {
  return all_of(
      Name, [](char C) { return isAlnum(C) || StringRef("_.[]").contains(C); });
}

static std::string debuggerSession(const Finding &F) {
  const oracles::Target &T = *F.Config.Target;
  std::string Text =
      shellLine(joinCommand(
          {{"clang"}, linkFlags(T, "repro.o", "externals.c", "repro")})) +
      "\n";
  if (!isPlain(F.Stop.Symbol))
    return Text;
  Command Steps{"process launch --stop-at-entry",
                formatv("breakpoint set --address {0}+{1} --ignore-count {2}",
                        F.Stop.Symbol, F.Stop.Offset, F.Stop.Visit - 1),
                "continue"};
  if (!qemuFor(T).empty()) {
    Text += "rm -f socket\n" +
            shellLine({qemuFor(T).str(), "-cpu", qemuProcessorFor(T).str(),
                       "-g", "socket", "repro"}) +
            " &\nwhile kill -0 $! && [ ! -e socket ]; do sleep 0.1; done\n";
    Steps[0] = "process connect unix-connect://socket";
  }
  if (F.Stop.AtCall)
    Steps.push_back("thread step-inst");
  append_values(Steps, "frame select " + std::to_string(F.Stop.Frame),
                "frame variable " + (isPlain(F.Variable) ? F.Variable : ""),
                "kill");
  Text += "lldb --batch repro";
  for (const std::string &Step : Steps)
    Text += " \\\n  -o " + shellQuote(Step);
  return Text + "\n";
}

std::string stockScriptFor(const Finding &F, const Unit &U) {
  auto Compile = [&](const Unit &How, StringRef Object,
                     const StringMap<Command> &Extra = {}) {
    std::string Text;
    for (const Command &Line :
         stockCommands(How, How.Clang ? "repro.c" : "repro.ll", Object))
      Text += shellLine(joinCommand(
                  {Line, Extra.lookup(How.Clang ? "clang" : Line[0])})) +
              "\n";
    return Text;
  };
  if (!F.Variable.empty())
    return Compile(U, "repro.o") + debuggerSession(F);
  if (F.Kind == kind::Verifier)
    return Compile(U, "repro.o",
                   {{"clang", {"-mllvm", "-verify-machineinstrs"}},
                    {"opt", {"-verify-each"}},
                    {"llc", {"-verify-machineinstrs"}}}) +
           (U.Clang
                ? "clang -x ir -c -o /dev/null - < <(" +
                      StringRef(Compile(U, "-", {{"clang", {"-emit-llvm"}}}))
                          .rtrim()
                          .str() +
                      ")\n"
                : "") +
           "llvm-dwarfdump --verify repro.o\n";
  if (F.Kind == kind::Nondeterministic)
    return Compile(U, "repro.o") + "for _ in {1..100}; do\n" +
           Compile(U, "other.o") + "cmp repro.o other.o\ndone\n";
  if (F.Kind == kind::Miscompile)
    return Compile(U, "repro.o") + "llvm-objdump -dr repro.o\n";
  if (F.Kind != kind::CodegenDiffers)
    return Compile(U, "repro.o");
  Unit Other = U;
  bool Pipelines = StringRef(F.Message).contains("pipelines");
  if (Pipelines)
    Other.Config.Pipeline = pipeline::DbgValue;
  return Compile(U, "repro.o") +
         (Pipelines
              ? Compile(Other, "other.o")
              : Compile(U, "other.o",
                        {{"clang", {"-g0"}}, {"opt", {"-strip-debug"}}})) +
         "diff <(llvm-objdump -d - < repro.o) <(llvm-objdump -d - < other.o)\n";
}

} // namespace locfuzz
