#include "harness/reproduce/Reproducer.h"
#include "harness/check/Again.h"
#include "harness/check/Fields.h"
#include "harness/compile/External.h"
#include "harness/debugger/Executable.h"
#include "harness/report/Text.h"
#include "harness/reproduce/Evidence.h"
#include "harness/reproduce/GuiltyPass.h"
#include "harness/reproduce/Scripts.h"
#include "support/Child.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

/// By name.
using Texts = std::map<std::string, std::string>;

static Texts textsFromChild(function_ref<void(json::Object &)> Fill) {
  std::optional<json::Value> Value = Child([&] {
                                       json::Object Files;
                                       Fill(Files);
                                       return json::Value(std::move(Files));
                                     }).result();
  return Value ? fromOwnJSON<Texts>(*Value) : Texts();
}

/// Finds a wrong value again, under LLDB and with its evidence.
static Texts examine(Finding &F, const Source &Program) {
  Texts Files = textsFromChild([&](json::Object &Out) {
    CheckOptions Options = optionsFor(F);
    Options.Confirm = true;
    auto Rank = [](const Finding &Each) {
      return 1 + Each.Stop.AtCall + 2 * (Each.Lldb == "confirmed");
    };
    int Best = 0;
    Options.OnWrongValue = [&](const Subject &S, const Binary &Code,
                               const oracles::Mismatch &M,
                               const Finding &Each) {
      if (Each.Signature != F.Signature || Rank(Each) <= Best)
        return;
      Best = Rank(Each);
      json::Object Evidence = evidenceFor(S, Code, M);
      Evidence["format"] = FormatVersion;
      Out["evidence.json"] =
          formatv("{0}\n", json::Value(std::move(Evidence))).str();
      Out["finding"] = formatv("{0}", toJSON(Each)).str();
    };
    Options.OnBinary = [&](const Binary &Code) {
      Out["externals.c"] =
          expectedToOptional(externalsOf(Code.Linked, Code.Verdicts->Ref))
              .value_or("");
    };
    checkInProcess(jobFor(F, Program), Options);
  });
  if (auto Again = Files.extract("finding")) {
    std::string Origin = F.Origin;
    F = cantFail(json::parse<Finding>(Again.mapped()));
    F.Origin = Origin;
  }
  return Files;
}

/// The input IR, and the stock commands.
static Texts translate(const Finding &F, const Source &Program) {
  return textsFromChild([&](json::Object &Out) {
    OwnedModule Input;
    std::optional<Unit> U =
        expectedToOptional(prepare(Program, F.Config, Input));
    if (!U)
      return;
    Out["reproduce.sh"] = stockScriptFor(F, *U);
    Out["repro.ll"] = U->printIR();
    // Only clang turns assignment tracking on of its own accord.
    if (U->Clang && U->Clang->TrackAssignments && F.Kind == kind::WrongValue) {
      ModuleAnalysisManager Analyses;
      AssignmentTrackingPass().run(*Input, Analyses);
      Out["repro.ll"] = formatv("{0}", *Input).str();
    }
  });
}

static std::string draftReport(const Finding &F, const Texts &Files) {
  auto Part = [&](StringRef Name, StringRef Lead, StringRef Language) {
    auto It = Files.find(Name.str());
    return It == Files.end() || It->second.empty()
               ? ""
               : (Lead + "\n\n" + fenced(It->second, Language)).str();
  };
  std::string Facts = summarise(F) + "\n";
  auto Row = [&](StringRef Label, const std::string &Text) {
    if (!Text.empty())
      Facts += formatv("\n{0,-11}{1}", Label, Text);
  };
  Row("version:", expectedToOptional(compilerVersion(F.Config)).value_or(""));
  Row("config:", F.Config.describe());
  Row("pass:", F.Pass);
  Row("line:",
      F.Line ? formatv("{0}: {1}", F.Line, StringRef(F.SourceLine).trim()).str()
             : "");
  Row("when:", F.Variable.empty() ? "" : whenOf(F));
  Row("expected:", F.Expected);
  Row("shown:", F.Shown);
  Row("LLDB:", F.Lldb + (F.LldbShown.empty() ? "" : ", shows " + F.LldbShown));
  Row("location:", F.Location);
  Row("detail:", F.Detail);
  bool HasC = Files.contains("repro.c");
  return "# [DebugInfo] " + markdownText(F.Signature) + "\n\n" + fenced(Facts) +
         (HasC ? Part("repro.c",
                      F.File == "repro.c"
                          ? "`repro.c`:"
                          : "`repro.ll` is the IR for this `repro.c`:",
                      "c")
               : Part("repro.ll", "`repro.ll`:", "llvm")) +
         Part("reproduce.sh",
              F.Variable.empty()
                  ? "To reproduce:"
                  : "To reproduce, with `externals.c` making the undefined "
                    "functions do nothing and return 0:",
              "sh") +
         Part("pass.diff", "What the pass does:", "diff") +
         (F.Before.empty()
              ? ""
              : "The variable's records before the pass, and after it:\n\n" +
                    fenced(F.Before) + fenced(F.After)) +
         "Found by locfuzz. This is a draft: read it before you file it.\n";
}

Error writeFinding(StringRef Folder, Finding F) {
  F.File = sys::path::filename(F.File).str();
  F.Reproducer.clear();
  F.Known = false;
  F.Count = 0;
  return joinErrors(writeFile(Folder + "/test.lit", litTestFor(F)),
                    writeStored(Folder + "/finding.json", F));
}

Error copyReproducer(const Twine &From, const Twine &To) {
  for (StringRef Name : ReproducerFiles)
    if (Error E = sys::fs::exists(From + "/" + Name)
                      ? copyFile(From + "/" + Name, To + "/" + Name)
                      : Error::success())
      return E;
  return Error::success();
}

Expected<Finding> writeReproducer(StringRef Folder, Finding F,
                                  const Source &Program, StringRef C,
                                  bool Thorough) {
  Texts Files = Thorough && !F.Variable.empty() ? examine(F, Program) : Texts();
  F.File = Program.Is == Source::C ? "repro.c" : "repro.ll";
  Files.merge(translate(F, Program));
  Files[F.File] = Program.Text;
  if (!C.empty())
    Files["repro.c"] = C;
  if (Thorough) {
    PassView View = viewGuiltyPass(F, Program);
    Files[View.fileName().str()] = View.Before;
    Files["pass.diff"] = View.Diff;
  }
  // A debugger session needs what only a thorough look finds out.
  if (!Thorough && !F.Variable.empty())
    Files.erase("reproduce.sh");
  Files["report.md"] = draftReport(F, Files);
  if (Files.contains("reproduce.sh"))
    Files["reproduce.sh"].insert(
        0, "# Run with bash in this folder. LLVM_BIN is the folder of LLVM's "
           "tools.\nset -e\n"
           "PATH=${LLVM_BIN:-$(llvm-config-22 --bindir)}:$PATH\n");
  for (const auto &[Name, Text] : Files)
    if (Error E = Text.empty() ? Error::success()
                               : writeFile(Folder + "/" + Name, Text))
      return E;
  if (Error E = writeFinding(Folder, F))
    return E;
  return F;
}

} // namespace locfuzz
