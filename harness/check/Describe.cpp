#include "harness/check/Describe.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

using namespace oracles;

/// The text of the C file that a variable's lines refer to, if it is at hand.
static std::string sourceText(const Source &Program, StringRef File) {
  if (Program.isC() && File == asOperand(Program.Name))
    return Program.Text;
  if (!Program.OnDisk)
    return "";
  // IR may name any file, and only C beside it is worth quoting.
  SmallString<128> Path(Program.isC() ? File
                                      : sys::path::parent_path(Program.Name));
  if (!Program.isC())
    sys::path::append(Path, sys::path::filename(File));
  if ((!Path.ends_with(".c") && !Path.ends_with(".h")) ||
      !sys::fs::is_regular_file(Path))
    return "";
  // The finding stands without its quotation.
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

void describeMismatch(Observation &Seen, const Reference &Ref,
                      const Image &Linked, const Mismatch &M) {
  Seen.Function = Ref.Variables.functionName(M.Var->Function);
  Seen.Variable = M.name();
  Seen.SourceFile = M.Var->File;
  Seen.Line = M.Line ? M.Line : M.Var->Line;
  Seen.DeclaredAt = M.Var->Line;
  Seen.Expected = M.ExpectedText;
  Seen.Shown = M.ShownText;
  Seen.Timing = M.Result == Verdict::Stale   ? ValueTiming::Stale
                : M.Result == Verdict::Early ? ValueTiming::Early
                                             : ValueTiming::NeverHeld;
  if (M.When.AtCall) {
    Seen.Call = Ref.Calls[M.When.Interval].Number;
    Seen.Callee = Ref.Calls[M.When.Interval].Callee;
  }
  for (unsigned Interval : M.Repeats)
    if (unsigned Number = Ref.Calls[Interval].Number)
      Seen.LaterCalls.push_back(Number);
  const Image::FunctionRange &Code = *Linked.functionAt(M.When.Address);
  Seen.Stop = {Code.Name, M.When.Address - Code.Start, M.When.Interval,
               M.When.Visit, M.When.AtCall};
}

void addSourceAndLocation(Observation &Seen, const Source &Program,
                          const Mismatch &M) {
  Seen.SourceLine =
      lineOf(sourceText(Program, Seen.SourceFile), Seen.Line).take_front(200);
  if (const LocationEntry *Entry = locationOf(M))
    Seen.Location = Entry->print(Seen.Config.Target->Triple);
}

} // namespace locfuzz
