#include "harness/corpus/GuiltyPass.h"
#include "harness/compile/BackEnd.h"
#include "harness/compile/Compiler.h"
#include "harness/compile/Optimiser.h"
#include "support/Child.h"
#include "llvm/CodeGen/MIRPrinter.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/Support/Regex.h"

namespace locfuzz {

namespace {
class Snapshots final : public PassWatcher {
public:
  explicit Snapshots(const Diagnosis &Cause) : Cause(Cause) {}

  void start(Module &M) { note(LatestIR = print(M)); }

  std::string Before, After;

private:
  /// Names keep a value's identity across a pass, which numbers do not.
  std::string print(Module &M) {
    M.getContext().setDiscardValueNames(false);
    for (Function &Each : M)
      for (BasicBlock &Block : Each) {
        if (!Block.hasName())
          Block.setName("b" + Twine(Named++));
        for (Instruction &I : Block)
          if (!I.hasName() && !I.getType()->isVoidTy())
            I.setName("v" + Twine(Named++));
      }
    return printIR(M);
  }

  /// What a crashing pass was given is the last thing noted.
  void note(StringRef Text) const {
    if (!Cause.Change)
      noteTask(Text.size() < 250'000 ? Text : "");
  }

  void changed(const PassRun &Pass, const std::string &Old,
               const std::string &New) {
    note(New);
    if (Pass.Change != Cause.Change)
      return;
    // The printer changes no MIR, and is given what the last pass left.
    Before = Pass.Name == Cause.Pass ? Old : New;
    After = Pass.Name == Cause.Pass ? New : "";
    Done = true;
  }

  void changedIR(const PassRun &Pass, Module &M,
                 ArrayRef<Function *>) override {
    std::string Old = std::exchange(LatestIR, print(M));
    changed(Pass, Old, LatestIR);
  }

  void changedMIR(const PassRun &Pass, MachineFunction &MF) override {
    std::string Text;
    raw_string_ostream OS(Text);
    // llc runs a pass on every function that is not defined elsewhere.
    SmallVector<std::pair<Function *, GlobalValue::LinkageTypes>> Others;
    for (Function &Each : *MF.getFunction().getParent())
      if (!Each.isDeclaration() && &Each != &MF.getFunction()) {
        Others.emplace_back(&Each, Each.getLinkage());
        Each.setLinkage(GlobalValue::AvailableExternallyLinkage);
      }
    printMIR(OS, *MF.getFunction().getParent());
    for (auto [Each, Linkage] : Others)
      Each->setLinkage(Linkage);
    printMIR(OS, *Pass.Machine, MF);
    std::string Old = std::exchange(LatestMIR[MF.getName()], Text);
    changed(Pass, Old.empty() ? LatestIR : Old, Text);
  }

  const Diagnosis &Cause;
  std::string LatestIR;
  StringMap<std::string> LatestMIR;
  unsigned Named = 0;
};
} // namespace

/// The code alone, free of the metadata numbers that every change shifts.
static std::string codeIn(StringRef Text) {
  Regex Variable("^ *(![0-9]+) = !DILocalVariable\\(name: (\"[^\"]*\")"),
      Node(",? (!dbg |!tbaa |!DIAssignID |debug-location )?(![0-9]+)");
  StringMap<StringRef> Names;
  SmallVector<StringRef> Match;
  for (StringRef Line : split(Text, '\n'))
    if (Variable.match(Line, &Match))
      Names[Match[1]] = Match[2];
  if (Text.starts_with("---"))
    Text =
        Text.rsplit("\nbody:").second.split('\n').second.split("\n...").first;
  std::string Code;
  for (StringRef Line : split(Text, '\n')) {
    if (Line.starts_with("!") || Line.starts_with(";") ||
        Line.starts_with("attributes #") || Line.trim().empty())
      continue;
    for (; Node.match(Line, &Match);
         Line = Line.substr(Match[0].end() - Line.begin())) {
      Code.append(Line.begin(), Match[0].begin());
      if (Names.contains(Match[2]))
        Code += ", " + Names[Match[2]].str();
    }
    Code += Line.str() + "\n";
  }
  return Code;
}

Expected<json::Value> viewGuiltyPass(const Finding &F, const Source &Program) {
  const Configuration &Config = F.Seen.Config;
  json::Object Files;
  if (!Compiler::of(Config).showsPasses() ||
      (!F.Cause.Change && !F.Seen.isCrashOrHang()))
    return Files;
  std::variant<json::Value, Death> End =
      Child([&]() -> json::Value {
        OwnedModule M;
        Expected<Unit> U = prepare(Program, Config, M);
        if (!U)
          dieWith(toString(U.takeError()));
        Snapshots Watcher(F.Cause);
        Watcher.start(*M);
        optimise(*U, *M, &Watcher);
        if (!Watcher.Done)
          watchBackEnd(*U, Config.Locations, *M, Watcher);
        return json::Array{Watcher.Before, Watcher.After};
      }).wait();
  const Death *How = std::get_if<Death>(&End);
  if (How && !F.Seen.isCrashOrHang())
    return createStringError(How->Cause);
  auto Texts =
      How ? std::vector<std::string>{How->Task, ""}
          : fromOwnJSON<std::vector<std::string>>(std::get<json::Value>(End));
  Files[Texts[0].starts_with("---") ? "before.mir" : "before.ll"] = Texts[0];
  if (Texts[1].empty())
    return Files;

  MemoryFile Old(codeIn(Texts[0])), New(codeIn(Texts[1]));
  Expected<Completed> Run =
      runProgram({"diff", "-U6", "--label=before " + F.Cause.Pass,
                  "--label=after " + F.Cause.Pass, Old.path(), New.path()});
  if (!Run)
    return Run.takeError();
  Files["pass.diff"] = Run->Output;
  return Files;
}

} // namespace locfuzz
