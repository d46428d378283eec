#include "harness/corpus/Write.h"
#include "harness/check/Check.h"
#include "harness/check/Recheck.h"
#include "harness/corpus/Draft.h"
#include "harness/corpus/Evidence.h"
#include "harness/corpus/GuiltyPass.h"
#include "harness/corpus/Scripts.h"
#include "harness/triage/Triage.h"
#include "oracles/lldb/Executable.h"
#include "support/Child.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz {

/// Finds a wrong value again under LLDB. Returns the files that only this
/// gives, and under "finding" the one of its occurrences that is best to show.
static Expected<json::Value> examine(const Finding &F, const Source &Program) {
  Job Work = jobFor(F.Seen, Program);
  CheckOptions Options =
      optionsFor(F.Seen, {.Triage = triage, .Confirm = true});
  Check Again(Work, Options);
  Outcome Result = Again.run();
  auto Rank = [&](const Detected *Each) {
    return std::tuple(Each->What.signature() == F.signature(),
                      Each->What.Lldb.Verdict == LldbVerdict::Confirmed,
                      Each->What.Seen.Stop.AtCall);
  };
  std::vector<Detected *> Listed = Again.listed();
  auto Best =
      max_element(Listed, [&](auto *A, auto *B) { return Rank(A) < Rank(B); });
  if (Best == Listed.end() || (*Best)->What.signature() != F.signature())
    return createStringError("the finding does not show again. " +
                             Result.reasons());

  const oracles::Binary &Code = *(*Best)->Where->Code;
  Expected<std::string> Externals =
      oracles::externalsOf(Code.Linked, *Again.Ref);
  if (!Externals)
    return Externals.takeError();
  json::Object Files{{"externals.c", *Externals},
                     {"finding", formatv("{0}", toJSON((*Best)->What))}};
  if (const oracles::Mismatch *Value = (*Best)->Value) {
    Expected<json::Object> Evidence = evidenceFor(Code, *Value);
    if (!Evidence)
      return Evidence.takeError();
    (*Evidence)["format"] = FormatVersion;
    Files["evidence.json"] =
        formatv("{0}\n", json::Value(std::move(*Evidence)));
  }
  return Files;
}

/// The input IR, and the stock commands.
static Expected<json::Value> translate(const Finding &F,
                                       const Source &Program) {
  OwnedModule Input;
  Expected<Unit> U =
      Compiler::of(F.Seen.Config).prepare(Program, F.Seen.Config, Input);
  if (!U)
    return U.takeError();
  json::Object Files{{"reproduce.sh", stockScriptFor(F, *U)},
                     {"repro.ll", U->inputAsText()}};
  // Only clang turns assignment tracking on of its own accord.
  if (U->isPlainC() && U->Clang->tracksAssignments() &&
      F.Seen.Kind == FindingKind::WrongValue) {
    ModuleAnalysisManager Analyses;
    AssignmentTrackingPass().run(*Input, Analyses);
    Files["repro.ll"] = printIR(*Input);
  }
  return Files;
}

Error writeReproducer(StringRef Folder, const Example &Shown,
                      const WriteOptions &Options,
                      std::vector<std::string> &Remarks) {
  Reproducer Stored{Folder.str(), Shown.Bug, Options.Notes};
  Finding &F = Stored.Bug;
  const Source &Program = Shown.Program;
  FolderTexts Files;
  auto Add = [&](StringRef What, auto Make) {
    if (Expected<json::Value> Made = inChild([&] { return Make(F, Program); }))
      Files.merge(fromOwnJSON<FolderTexts>(*Made));
    else
      Remarks.push_back(formatv("the reproducer of '{0}' lacks {1}: {2}",
                                F.signature(), What,
                                toString(Made.takeError())));
  };

  if (Options.Thorough && F.Seen.isAboutValue())
    Add("its evidence", examine);
  if (auto Again = Files.extract("finding"))
    F = fromOwnJSON<Finding>(cantFail(json::parse(Again.mapped())));
  F.Seen.File = Program.storedName();
  Add("its IR and its script", translate);
  if (Options.Thorough)
    Add("the input of its pass", viewGuiltyPass);
  // A debugger session needs what only a thorough look finds out.
  if (F.Seen.isAboutValue() && !Files.contains("externals.c"))
    Files.erase("reproduce.sh");

  Files[F.Seen.File] = Program.Text;
  if (!Options.C.empty())
    Files["repro.c"] = Options.C;
  Expected<std::string> Version = Compiler::of(F.Seen.Config).version();
  if (!Version)
    return Version.takeError();
  Files["report.md"] = draftReport(F, *Version, Files);
  Files["test.lit"] = litTestFor(F, Stored.Notes.Status);

  Stored.Checksums.emplace();
  for (const auto &[Name, Text] : Files) {
    if (Text.empty())
      continue;
    (*Stored.Checksums)[Name] = checksumOf(Text);
    if (Error E = writeFile(Stored.pathOf(Name), Text))
      return E;
  }
  return Stored.save();
}

} // namespace locfuzz
