#include "support/Program.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace locfuzz {

Command joinCommand(ArrayRef<Command> Parts) {
  Command Words;
  for (const Command &Part : Parts)
    append_range(Words, Part);
  return Words;
}

std::string shellQuote(StringRef Word) {
  if (!Word.empty() && all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("_-+=/.,:@").contains(C);
      }))
    return Word.str();
  return "'" + join(split(Word, '\''), "'\\''") + "'";
}

std::string shellLine(const Command &Words) {
  return join(map_range(Words, shellQuote), " ");
}

std::string asOperand(StringRef Path) {
  return ((Path.starts_with("-") || Path.starts_with("@") ? "./" : "") + Path)
      .str();
}

std::string llvmTool(StringRef Name) {
  return (LOCFUZZ_LLVM_TOOLS "/" + Name).str();
}

Expected<Completed> runProgram(const Command &Words, unsigned Seconds) {
  ErrorOr<std::string> Path = sys::findProgramByName(Words[0]);
  if (!Path)
    return createFileError(Words[0], Path.getError());
  MemoryFile Output, Errors;
  std::string OutputPath = Output.path(), ErrorsPath = Errors.path(), Message;
  bool NotStarted = false;
  int Status = sys::ExecuteAndWait(
      *Path, SmallVector<StringRef>(Words.begin(), Words.end()), std::nullopt,
      {StringRef(), StringRef(OutputPath), StringRef(ErrorsPath)}, Seconds, 0,
      &Message, &NotStarted);
  if (NotStarted)
    return createStringError("cannot run " + shellQuote(Words[0]) + ": " +
                             Message);
  return Completed{Status, StringRef(Message).starts_with("Child timed out"),
                   Output.read(), Errors.read()};
}

Expected<std::string> outputOf(const Command &Words, unsigned Seconds) {
  Expected<Completed> Run = runProgram(Words, Seconds);
  if (!Run)
    return Run.takeError();
  if (Run->Status)
    return createStringError(sys::path::filename(Words[0]) +
                             (Run->TimedOut ? " takes too long" : " fails: ") +
                             StringRef(Run->Errors).take_front(500).trim());
  return std::move(Run->Output);
}

} // namespace locfuzz
