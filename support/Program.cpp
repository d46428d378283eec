#include "support/Program.h"
#include "support/Child.h"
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

Expected<Completed> runProgram(const Command &Words, unsigned Seconds,
                               StringRef TemporaryFolder) {
  ErrorOr<std::string> Path = sys::findProgramByName(Words[0]);
  if (!Path)
    return createFileError(Words[0], Path.getError());
  MemoryFile Output, Errors;
  // The child is there to end whatever the program starts, as when it is a
  // wrapper script, on a time-out or when this process is killed.
  Expected<json::Value> Status = inChild([&]() -> Expected<json::Value> {
    std::string OutputPath = Output.path(), ErrorsPath = Errors.path(), Message;
    if (!TemporaryFolder.empty())
      setenv("TMPDIR", TemporaryFolder.str().c_str(), /*replace=*/1);
    bool NotStarted = false;
    int Code = sys::ExecuteAndWait(
        *Path, SmallVector<StringRef>(Words.begin(), Words.end()), std::nullopt,
        {StringRef(), StringRef(OutputPath), StringRef(ErrorsPath)}, Seconds, 0,
        &Message, &NotStarted);
    if (NotStarted)
      return createStringError("cannot run " + shellQuote(Words[0]) + ": " +
                               Message);
    return StringRef(Message).starts_with("Child timed out")
               ? json::Value(nullptr)
               : Code;
  });
  if (!Status)
    return Status.takeError();
  return Completed{int(Status->getAsInteger().value_or(-1)),
                   !Status->getAsInteger(), Output.read(), Errors.read()};
}

Expected<std::string> outputOf(const Command &Words, unsigned Seconds,
                               StringRef TemporaryFolder) {
  Expected<Completed> Run = runProgram(Words, Seconds, TemporaryFolder);
  if (!Run)
    return Run.takeError();
  if (Run->Status)
    return createStringError(sys::path::filename(Words[0]) +
                             (Run->TimedOut ? " takes too long" : " fails: ") +
                             StringRef(Run->Errors).take_front(500).trim());
  return std::move(Run->Output);
}

} // namespace locfuzz
