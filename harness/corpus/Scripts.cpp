#include "harness/corpus/Scripts.h"
#include "harness/compile/Commands.h"
#include "oracles/lldb/Executable.h"
#include "llvm/Support/FormatVariadic.h"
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

std::string litTestFor(const Finding &F, BugStatus Status) {
  const Observation &Seen = F.Seen;
  bool Fixed = Status == BugStatus::Fixed;
  std::string Wanted =
      !Fixed ? formatv("\"signature\": {0}", json::Value(F.signature())).str()
      : Seen.isAboutValue()
          ? formatv("\"variable\": {0}", json::Value(Seen.Variable)).str()
          : formatv("\"kind\": {0}", toJSON(Seen.Kind)).str();
  // A program without variables is never clean, but can show that a crash is
  // gone.
  StringRef OrNoVariable = Fixed && !Seen.isAboutValue()
                               ? " || grep -qF '\"no-variable\"' '%t.json'"
                               : "";
  return formatv(
      "RUN: locfuzz check --json --known=none --jobs=1 {0}{1} "
      "'%S'/{2} > '%t.json' || test $? = 1{3}\n"
      "RUN: {4}grep -qF {5} '%t.json'\n",
      Seen.By == Oracle::Debugger ? "--oracle=lldb " : "",
      join(map_range(Seen.Config.options(Seen.pipelines()), litQuote), " "),
      litQuote(sys::path::filename(Seen.File)), OrNoVariable,
      Fixed ? "not " : "", litQuote(Wanted));
}

/// LLDB reads its commands like a shell, so only plain names go into them.
static bool isPlain(StringRef Name) {
  return all_of(
      Name, [](char C) { return isAlnum(C) || StringRef("_.[]").contains(C); });
}

static std::string debuggerSession(const Finding &F) {
  const oracles::Target &T = *F.Seen.Config.Target;
  std::string Text =
      shellLine(joinCommand(
          {{"clang"},
           oracles::linkFlags(T, "repro.o", "externals.c", "repro")})) +
      "\n";
  if (!isPlain(F.Seen.Stop.Symbol))
    return Text;
  Command Steps{"process launch --stop-at-entry",
                formatv("breakpoint set --address {0}+{1} --ignore-count {2}",
                        F.Seen.Stop.Symbol, F.Seen.Stop.Offset,
                        F.Seen.Stop.Visit - 1),
                "continue"};
  if (!T.Qemu.empty()) {
    Text += "rm -f socket\n" +
            shellLine({T.Qemu.str(), "-cpu", T.QemuCpu.str(), "-g", "socket",
                       "repro"}) +
            " &\ntrap 'kill $! 2>/dev/null || true; rm -f socket' EXIT\nwhile "
            "kill -0 $! && [ ! -e socket ]; do sleep 0.1; done\n";
    Steps[0] = "process connect unix-connect://socket";
  } else {
    // A default container forbids turning off address randomisation, which does
    // not move a static program's code anyway.
    Steps.insert(Steps.begin(), "settings set target.disable-aslr false");
  }
  if (F.Seen.Stop.AtCall)
    Steps.push_back("thread step-inst");
  append_values(Steps, "frame select " + std::to_string(F.Lldb.Frame),
                "frame variable " +
                    (isPlain(F.Seen.Variable) ? F.Seen.Variable : ""),
                "kill");
  Text += "lldb --batch repro";
  for (const std::string &Step : Steps)
    Text += " \\\n  -o " + shellQuote(Step);
  return Text + "\n";
}

static std::string commandsFor(const Finding &F, const Unit &U) {
  using Flags = std::map<StockCommand::ToolTy, Command>;
  using enum StockCommand::ToolTy;
  auto Compile = [&](const Unit &How, StringRef Object, Flags Extra = {}) {
    std::string Text;
    for (const auto &[Tool, Words] :
         stockCommands(How, How.isPlainC() ? "repro.c" : "repro.ll", Object))
      Text += shellLine(joinCommand({Words, Extra[Tool]})) + "\n";
    return Text;
  };
  StringRef SameCode =
      "diff <(llvm-objdump -d - < repro.o) <(llvm-objdump -d - < other.o)\n";

  switch (F.Seen.By) {
  case Oracle::Compilation:
    return Compile(U, "repro.o");
  case Oracle::Values:
  case Oracle::Debugger:
    return Compile(U, "repro.o") + debuggerSession(F);
  case Oracle::IRVerifier:
  case Oracle::MachineVerifier:
  case Oracle::DwarfVerifier: {
    std::string Text = Compile(U, "repro.o",
                               {{Clang, {"-mllvm", "-verify-machineinstrs"}},
                                {Opt, {"-verify-each"}},
                                {Llc, {"-verify-machineinstrs"}}});
    // A release clang verifies only IR that it reads.
    if (U.Clang && !U.Config.Passes)
      Text += ("clang -x ir -c -o /dev/null - < <(" +
               StringRef(Compile(U, "-", {{Clang, {"-emit-llvm"}}})).rtrim() +
               ")\n")
                  .str();
    return Text + "llvm-dwarfdump --verify repro.o\n";
  }
  case Oracle::Behaviour:
    return Compile(U, "repro.o") + "llvm-objdump -dr repro.o\n";
  case Oracle::Pipelines: {
    Unit Other = U;
    Other.Config.Locations = Pipeline::DbgValue;
    return Compile(U, "repro.o") + Compile(Other, "other.o") + SameCode.str();
  }
  case Oracle::DebugFlag:
    // Clang keeps the debug info of IR that it is given, whatever its flags.
    if (U.Clang && !U.isPlainC() && !U.Config.Passes)
      return Compile(U, "repro.o") + "opt -strip-debug repro.ll -o plain.bc\n" +
             shellLine(stockCommands(U, "plain.bc", "other.o")[0].Words) +
             "\n" + SameCode.str();
    return Compile(U, "repro.o") +
           Compile(U, "other.o", {{Clang, {"-g0"}}, {Opt, {"-strip-debug"}}}) +
           SameCode.str();
  case Oracle::Determinism:
    return Compile(U, "repro.o") + "for _ in {1..100}; do\n" +
           Compile(U, "other.o") + "cmp repro.o other.o\ndone\n";
  }
  llvm_unreachable("every oracle is handled");
}

std::string stockScriptFor(const Finding &F, const Unit &U) {
  return "# Run with bash in this folder. LLVM_BIN is the folder of LLVM's "
         "tools.\n"
         "set -e\n"
         "PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH\n" +
         commandsFor(F, U);
}

StringRef commandsOf(StringRef Script) {
  return Script.split(":$PATH\n").second;
}

} // namespace locfuzz
