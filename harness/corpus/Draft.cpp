#include "harness/corpus/Draft.h"
#include "harness/corpus/Scripts.h"
#include "harness/finding/Text.h"
#include "support/Text.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

std::string draftReport(const Finding &F, StringRef Version,
                        const FolderTexts &Files) {
  const auto &[Seen, Cause, Lldb] = F;
  auto Part = [&](StringRef Name, StringRef Lead, StringRef Language) {
    auto It = Files.find(Name.str());
    return It == Files.end() || It->second.empty()
               ? ""
               : (Lead + "\n\n" +
                  fenced(Name == "reproduce.sh" ? commandsOf(It->second)
                                                : It->second,
                         Language))
                     .str();
  };
  std::string Facts = summarise(Seen) + "\n";
  auto Row = [&](StringRef Label, const std::string &Text) {
    if (!Text.empty())
      Facts += formatv("\n{0,-11}{1}", Label, Text);
  };
  Row("version:", Version.str());
  Row("config:", Seen.Config.describe());
  Row("pass:", Cause.Pass);
  Row("line:", Seen.Line ? formatv("{0}: {1}", Seen.Line,
                                   StringRef(Seen.SourceLine).trim())
                               .str()
                         : "");
  Row("when:", whenOf(Seen));
  Row("expected:", Seen.Expected);
  Row("shown:", Seen.Shown);
  Row("LLDB:", summarise(Lldb));
  Row("location:", Seen.Location);
  Row("detail:", Seen.Detail);
  bool HasC = Files.contains("repro.c");
  return "# [DebugInfo] " + markdownText(Cause.Signature) + "\n\n" +
         fenced(Facts) +
         (HasC ? Part("repro.c",
                      sys::path::filename(Seen.File) == "repro.c"
                          ? "`repro.c`:"
                          : "`repro.ll` is the IR for this `repro.c`:",
                      "c")
               : Part("repro.ll", "`repro.ll`:", "llvm")) +
         Part("reproduce.sh",
              !Seen.isAboutValue()
                  ? "To reproduce:"
                  : "To reproduce, with `externals.c` making the undefined "
                    "functions do nothing and return 0:",
              "sh") +
         Part("pass.diff", "What the pass does:", "diff") +
         (Cause.Before.empty()
              ? ""
              : "The variable's records before the pass, and after it:\n\n" +
                    fenced(Cause.Before) + fenced(Cause.After)) +
         "Found by locfuzz. This is a draft: read it before you file it.\n";
}

} // namespace locfuzz
