#include "support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"

namespace locfuzz {

std::string printable(StringRef Text) {
  std::string Result;
  for (unsigned char C : Text)
    if ((C < ' ' && C != '\t' && C != '\n') || C == 0x7f)
      Result += "\\x" + utohexstr(C, /*LowerCase=*/true, 2);
    else
      Result += C;
  return Result;
}

std::string markdownText(StringRef Text) {
  std::string Result;
  for (char C : printable(Text))
    Result += C == '\n'                              ? " "
              : StringRef("\\`*[]<>|&~").contains(C) ? std::string{'\\', C}
                                                     : std::string{C};
  return Result;
}

std::string fenced(StringRef Text, StringRef Language) {
  std::string Fence = "```";
  while (Text.contains(Fence))
    Fence += '`';
  return (Fence + Language + "\n" + printable(Text.rtrim()) + "\n" + Fence +
          "\n\n")
      .str();
}

} // namespace locfuzz
