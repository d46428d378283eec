#include "harness/check/Describe.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

using namespace oracles;

Finding newFinding(StringRef Kind, const Unit &U, StringRef Pipeline) {
  Finding F{Kind.str(), U.Program.Name};
  F.Config = U.Config;
  F.Config.Pipeline = Pipeline;
  return F;
}

/// The text of the C file that a variable's lines refer to, if it is at hand.
static std::string sourceText(const Source &Program, StringRef File) {
  if (Program.Is == Source::C && File == asOperand(Program.Name))
    return Program.Text;
  if (!Program.OnDisk)
    return "";
  // IR may name any file, and only C beside it is worth quoting.
  SmallString<128> Path(
      Program.Is == Source::C ? File : sys::path::parent_path(Program.Name));
  if (Program.Is == Source::IR)
    sys::path::append(Path, sys::path::filename(File));
  if ((!Path.ends_with(".c") && !Path.ends_with(".h")) ||
      !sys::fs::is_regular_file(Path))
    return "";
  return expectedToOptional(readFile(Path)).value_or("");
}

static StringRef lineOf(StringRef Text, unsigned Line) {
  for (; Line > 1 && !Text.empty(); --Line) {
    Text = Text.drop_until([](char C) { return C == '\n' || C == '\r'; });
    if (!Text.consume_front("\r\n"))
      Text = Text.substr(1);
  }
  return Line ? Text.take_until([](char C) { return C == '\n' || C == '\r'; })
              : "";
}

Finding describeMismatch(const Subject &S, StringRef Pipeline,
                         const Image &Linked, const Mismatch &M) {
  Finding F = newFinding(kind::WrongValue, S.U, Pipeline);
  F.Function = S.Ref.Variables.functionName(M.Var->Function);
  F.Variable = M.name();
  F.Line = M.Line ? M.Line : M.Var->Line;
  F.SourceFile = M.Var->File;
  F.SourceLine =
      lineOf(sourceText(S.U.Program, F.SourceFile), F.Line).take_front(200);
  F.Expected = M.ExpectedText;
  F.Shown = M.ShownText;
  F.Timing = M.Result == Verdict::Stale   ? "stale"
             : M.Result == Verdict::Early ? "early"
                                          : "never held";
  if (M.When.AtCall) {
    F.Call = S.Ref.Calls[M.When.Interval].Number;
    F.Callee = S.Ref.Calls[M.When.Interval].Callee;
  }
  for (unsigned Interval : M.Repeats)
    if (unsigned Number = S.Ref.Calls[Interval].Number)
      F.LaterCalls.push_back(Number);
  const Image::FunctionRange &Code = *Linked.functionAt(M.When.Address);
  F.Stop = {Code.Name,       M.When.Address - Code.Start,
            M.When.Interval, M.When.Visit,
            M.When.AtCall,   M.Var->Line};
  return F;
}

} // namespace locfuzz
