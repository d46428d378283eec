#include "harness/reproduce/GuiltyPass.h"
#include "harness/compile/Compile.h"
#include "support/Child.h"
#include "llvm/CodeGen/MIRPrinter.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Regex.h"

namespace locfuzz {

namespace {
class Snapshots final : public PassWatcher {
public:
  explicit Snapshots(const Finding &F) : F(F) {}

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
    std::string Text;
    raw_string_ostream(Text) << M;
    return Text;
  }

  /// What a crashing pass was given is the last thing noted.
  void note(StringRef Text) const {
    if (!F.Change)
      noteTask(Text.size() < 250'000 ? Text : "");
  }

  void changed(StringRef Pass, const std::string &Old, const std::string &New) {
    note(New);
    if (Changes != F.Change)
      return;
    // The printer changes no MIR, and is given what the last pass left.
    Before = Pass == F.Pass ? Old : New;
    After = Pass == F.Pass ? New : "";
    Done = true;
  }

  void changedIR(StringRef Pass, Module &M, ArrayRef<Function *>) override {
    std::string Old = std::exchange(LatestIR, print(M));
    changed(Pass, Old, LatestIR);
  }

  void changedMIR(StringRef Pass, MachineFunction &MF) override {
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
    printMIR(OS, *Machine, MF);
    std::string Old = std::exchange(LatestMIR[MF.getName()], Text);
    changed(Pass, Old.empty() ? LatestIR : Old, Text);
  }

  const Finding &F;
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

PassView viewGuiltyPass(const Finding &F, const Source &Program) {
  bool Dies = F.Kind == kind::Crash || F.Kind == kind::Hang;
  if (!F.Config.Compiler.empty() || (!F.Change && !Dies))
    return {};
  std::variant<json::Value, Death> End =
      Child([&]() -> json::Value {
        OwnedModule M;
        Snapshots Watcher(F);
        if (std::optional<Unit> U =
                expectedToOptional(prepare(Program, F.Config, M))) {
          Watcher.start(*M);
          optimise(*U, *M, &Watcher);
          if (!Watcher.Done)
            consumeError(
                generateCode(*U, F.Config.Pipeline, *M, &Watcher).takeError());
        }
        return json::Array{Watcher.Before, Watcher.After};
      }).wait();
  if (const Death *How = std::get_if<Death>(&End))
    return {How->Task};

  auto Texts =
      fromOwnJSON<std::vector<std::string>>(std::get<json::Value>(End));
  if (Texts[1].empty())
    return {Texts[0]};
  MemoryFile Old(codeIn(Texts[0])), New(codeIn(Texts[1]));
  std::optional<Completed> Run = expectedToOptional(
      runProgram({"diff", "-U6", "--label=before " + F.Pass,
                  "--label=after " + F.Pass, Old.path(), New.path()}));
  return {Texts[0], Run ? Run->Output : ""};
}

} // namespace locfuzz
