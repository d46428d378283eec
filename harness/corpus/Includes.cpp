#include "harness/corpus/Includes.h"
#include "support/Files.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace locfuzz {

/// The text after each directive that reads a file, up to the end of its line.
static SmallVector<StringRef> operandsOfIncludes(const std::string &Text,
                                                 bool Trigraphs) {
  clang::LangOptions Language;
  Language.Digraphs = Language.LineComment = true;
  Language.Trigraphs = Trigraphs;
  clang::Lexer Reader({}, Language, Text.data(), Text.data(),
                      Text.data() + Text.size());
  SmallVector<StringRef> Operands;
  clang::Token Next;
  for (bool AfterHash = false; !Reader.LexFromRawLexer(Next);
       AfterHash = Next.is(clang::tok::hash) && Next.isAtStartOfLine())
    // A name that a backslash splits over two lines may be any of them.
    if (AfterHash && Next.is(clang::tok::raw_identifier) &&
        (Next.needsCleaning() ||
         is_contained({"include", "include_next", "import", "embed"},
                      Next.getRawIdentifier())))
      Operands.push_back(
          StringRef(Reader.getBufferLocation()).split('\n').first.trim());
  return Operands;
}

static Error checkFile(StringRef Path, const std::string &Text,
                       StringSet<> &Seen) {
  // A relative path, none of whose parts starts with a dot.
  static const Regex Plain(
      R"(^["<]([-+_A-Za-z0-9][-+_.A-Za-z0-9]*(/[-+_A-Za-z0-9][-+_.A-Za-z0-9]*)*)[">])");
  SmallVector<StringRef> Match;
  for (bool Trigraphs : {false, true})
    for (StringRef Operand : operandsOfIncludes(Text, Trigraphs)) {
      if (!Plain.match(Operand, &Match))
        return fileError(Path, "includes " + Operand.take_front(100) +
                                   ", and a stored program may name only its "
                                   "own and the system's headers");
      std::string Header =
          (sys::path::parent_path(Path) + "/" + Match[1]).str();
      if (!sys::fs::is_regular_file(Header) || !Seen.insert(Header).second)
        continue;
      Expected<std::string> Inner = readFile(Header);
      if (Error E = Inner ? checkFile(Header, *Inner, Seen) : Inner.takeError())
        return E;
    }
  return Error::success();
}

Error checkIncludes(const Source &Program) {
  StringSet<> Seen;
  return Program.isC() ? checkFile(Program.Name, Program.Text, Seen)
                       : Error::success();
}

} // namespace locfuzz
